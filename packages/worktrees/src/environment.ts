// DSH may have been started from a shell with the project's virtual environment active, and an environment outside
// the project may hold an editable install of it. Either would make a child's commands run its parent's code.
import { mkdir } from 'node:fs/promises'
import { delimiter, isAbsolute, join, relative } from 'node:path'
import { replaceFile } from '@dsh-subagent-suite/kit/storage'
import { isInside, statOf } from './files.ts'
import { Worktree } from './worktree/worktree.ts'

/** A folder that is missing from the checkout, such as a toolchain, is still looked for where it was. */
const SEARCH_PATHS = ['PATH', 'PYTHONPATH', 'NODE_PATH']
/** Tools write to these, so they lead into the checkout whether or not the folder is there. */
const FOLDERS = ['VIRTUAL_ENV', 'UV_PROJECT_ENVIRONMENT', 'CARGO_TARGET_DIR']

const PYTHON_PROJECT = ['pyproject.toml', 'setup.py', 'setup.cfg'].map(name => `:(glob)**/${name}`)

/** Python imports `sitecustomize` at each start, just after it has read the editable installs. */
const siteCustomize = (checkout: string, outer: readonly string[]): string => `\
# Points the editable installs of the parent's checkout at the subagent's own.
import os, sys

CHECKOUT = ${JSON.stringify(checkout)}
OUTER = ${JSON.stringify(outer)}
moved = []

def inside(folder, path):
    return (path + os.sep).startswith(folder + os.sep)

def own(path):
    real = os.path.realpath(path)
    for root in OUTER:
        mine = CHECKOUT + real[len(root):]
        if inside(root, real) and not inside(CHECKOUT, real) and os.path.exists(mine):
            moved.append(path)
            return mine
    return path

here = os.path.dirname(__file__)
sys.path[:] = [own(path) for path in sys.path if path != here]
for name, finder in list(sys.modules.items()):
    if name.startswith("__editable__") and hasattr(finder, "MAPPING"):
        finder.MAPPING.update({package: own(path) for package, path in finder.MAPPING.items()})

words = [os.path.basename(word) for word in getattr(sys, "orig_argv", getattr(sys, "argv", []))]
if moved and not inside(CHECKOUT, sys.prefix) and {"pip", "pip3"} & set(words) and {"install", "uninstall"} & set(words):
    os.write(2, b"This Python environment is your parent's. To install, make your own: python -m venv .venv\\n")
    os._exit(1)

# This file hides any other of its name, which still has to run.
this = sys.modules.pop(__name__)
try:
    import sitecustomize
except ImportError:
    sys.modules[__name__] = this
`

/** The folder for `PYTHONPATH`, if the repository holds a Python project. */
async function writePythonHook(worktree: Worktree, outer: readonly string[]): Promise<string | undefined> {
  const { git } = worktree.bind(worktree.checkout, worktree.index)
  if ((await git.text(['ls-files', '--', ...PYTHON_PROJECT])) === '') return undefined
  const folder = join(worktree.home, 'python')
  await mkdir(folder, { recursive: true })
  await replaceFile(join(folder, 'sitecustomize.py'), siteCustomize(worktree.checkout, outer))
  return folder
}

/** The variables that a command in this checkout needs changed. `outer` are the checkouts above it. */
export async function environmentOf(worktree: Worktree, outer: readonly string[]): Promise<Record<string, string>> {
  function own(path: string): string {
    const root = isAbsolute(path) ? outer.find(each => isInside(each, path)) : undefined
    return root === undefined ? path : join(worktree.checkout, relative(root, path))
  }
  const ownIfThere = async (path: string): Promise<string> =>
    own(path) !== path && (await statOf(own(path))) ? own(path) : path

  const wanted: Record<string, string> = {}
  for (const name of FOLDERS) wanted[name] = own(process.env[name] ?? '')
  for (const name of SEARCH_PATHS) {
    wanted[name] = (await Promise.all((process.env[name] ?? '').split(delimiter).map(ownIfThere))).join(delimiter)
  }
  wanted.PYTHONPATH = [await writePythonHook(worktree, outer), wanted.PYTHONPATH].filter(Boolean).join(delimiter)
  return Object.fromEntries(Object.entries(wanted).filter(([name, value]) => value !== (process.env[name] ?? '')))
}

/** The real paths of the checkouts above this one, nearest first. */
export async function outerRootsOf({ state: { source } }: Worktree): Promise<string[]> {
  const above = source.untrusted ? await Worktree.open(join(source.root, '../..')) : undefined
  return [source.root, ...(above ? await outerRootsOf(above) : [])]
}
