// Real editable installs. The wheels that they need are in `.tools`, so nothing here uses the network.
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { pythonTools } from '../../../tools/setup/python.ts'
import { environmentOf } from '../src/environment.ts'
import { setUp } from './support.ts'

const { uv, wheels } = pythonTools()
const OFFLINE = `-q --no-index --find-links '${wheels}'`
const SHOW = `-c 'import demo; demo.main()'`

const source = (who: string) => `def main():\n    print("${who}")\n`

function project(folder: string) {
  const made = setUp({
    // As in many projects, nothing ignores `.venv` itself. Only uv and newer Pythons make it ignore itself.
    '.gitignore': '*.egg-info\n__pycache__\nlib/\nuv.lock\n',
    'pyproject.toml': `[project]\nname = "demo"\nversion = "1"\nscripts.demo = "demo:main"
[build-system]\nrequires = ["setuptools"]\nbuild-backend = "setuptools.build_meta"\n`,
    [join(folder, 'demo/__init__.py')]: source('parent'),
  })
  vi.stubEnv('UV_CACHE_DIR', made.top.at('cache'))
  vi.stubEnv('PIP_DISABLE_PIP_VERSION_CHECK', '1')
  const start = async () => (await made.start()).write({ [join(folder, 'demo/__init__.py')]: source('the child') })
  return { ...made, start }
}

/** The `export` line that gives a command the child's environment. */
async function exportsOf({ store, parent }, child) {
  const variables = await environmentOf(await store.read(child.id), [parent.path])
  return `export ${Object.entries(variables)
    .map(([name, value]) => `${name}='${value}'`)
    .join(' ')}`
}

it.each([
  // A flat layout makes setuptools install an import hook, and `src` a path.
  ['pip', '.', `python3 -m venv .venv; .venv/bin/pip install ${OFFLINE} -e .`, '.venv/bin/pip'],
  ['uv', 'src', `'${uv}' venv -q --python python3; '${uv}' pip install ${OFFLINE} -e .`, `'${uv}' pip`],
])(
  "runs the child's code after an editable install by %s, and installs only there",
  { timeout: 180_000 },
  async (_, folder, install, pip) => {
    const made = project(folder)
    made.parent.sh(`${install}; .venv/bin/demo`)
    const environment = () => made.parent.sh('find .venv -type f -exec cksum {} +')
    const before = environment()
    vi.stubEnv('VIRTUAL_ENV', made.parent.at('.venv'))
    vi.stubEnv('PATH', `${made.parent.at('.venv/bin')}:${process.env.PATH}`)
    const child = await made.start()
    const inherited = await exportsOf(made, child)

    const ways = [
      `cd /; '${child.at('.venv/bin/python')}' -I ${SHOW}`,
      '.venv/bin/demo',
      `. .venv/bin/activate; cd /; demo`,
      `${inherited}; cd /; demo`,
      `${inherited}; '${uv}' run ${OFFLINE} demo`,
    ]
    expect(ways.map(child.sh)).toEqual(ways.map(() => 'the child'))
    expect(child.sh(`grep -rIlF '${made.parent.path}' .venv || true`)).toBe('')

    child.sh(`${inherited}; ${pip} install ${OFFLINE} iniconfig; python -c 'import iniconfig'`)
    expect(environment()).toBe(before)
    expect(child.sh('git status -s')).toMatch(/^ M \S+__init__.py$/)
    expect(await made.store.merge(child)).toMatchObject({ files: [{ path: expect.stringContaining('__init__.py') }] })
  },
)

it.each(['.', 'src'])(
  "runs the child's code in %s through an environment outside the project",
  { timeout: 180_000 },
  async folder => {
    const made = project(folder)
    const python = `'${made.top.at('env/bin/python')}'`
    made.parent.sh(`'${uv}' venv -q --python python3 ../env; '${uv}' pip install ${OFFLINE} -p ${python} pip -e .`)
    const child = await made.start()
    const inherited = await exportsOf(made, child)

    expect(child.sh(`${inherited}; cd /; ${python} ${SHOW}`)).toBe('the child')
    expect(() => child.sh(`${inherited}; ${python} -m pip install ${OFFLINE} -e .`)).toThrow("your parent's")
    expect(made.top.sh(`${python} ${SHOW}`)).toBe('parent')
  },
)

it('merges no environment that the child made, unless other files are in its folder', async () => {
  const { store, start } = setUp()
  const child = await start()
  child.sh('python3 -m venv --without-pip env tool; echo mine > tool/main.py')
  const paths = (await store.changes(child)).files.map(({ path }) => path)
  expect(paths).toContain('tool/main.py')
  expect(paths.filter(path => !path.startsWith('tool/'))).toEqual([])
})
