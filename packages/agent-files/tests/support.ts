import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, isAbsolute, join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { Config } from '../src/config.ts'
import { Library } from '../src/library.ts'

export const agent = (...frontmatter: string[]) =>
  ['---', 'description: Works', ...frontmatter, '---', 'Body.'].join('\n')

/** Reads the default places, with the user's under `home`. `repo` is a repository, and `<root>` in a file holds both. */
export async function catalogueOf(files: Record<string, string | object>, directory = 'repo') {
  const root = await realpath(await mkdtemp(join(tmpdir(), 'agent-files-')))
  vi.stubEnv('CLAUDE_CONFIG_DIR', join(root, 'home/.claude'))
  const directories = Config({} as never)
    .directories.filter(path => !isAbsolute(path))
    .map(path => path.replace(/^~/, join(root, 'home')))
  vi.stubEnv('GEMINI_CLI_HOME', join(root, 'home'))
  const library = new Library(() => ({ directories, modelAliases: {} }))
  onTestFinished(() => (library.close(), vi.unstubAllEnvs(), rm(root, { recursive: true })))
  for (const [path, content] of Object.entries({ 'repo/.git/HEAD': '', ...files })) {
    await mkdir(dirname(join(root, path)), { recursive: true })
    const text = typeof content === 'string' ? content : JSON.stringify(content)
    await writeFile(join(root, path), text.replaceAll('<root>', root))
  }
  return { root, ...(await library.catalogue(join(root, directory))) }
}

export async function templateOf(files: Record<string, string | object>, directory?: string) {
  const { templates, problems } = await catalogueOf(files, directory)
  if (templates.length !== 1 || problems.length > 0) throw new Error(JSON.stringify({ templates, problems }))
  return templates[0]
}

/** Each rule as one line, such as `deny read secrets/** from app`. */
export const rulesOf = ({ toolRules = [] }: { toolRules?: Record<string, string>[] }) =>
  toolRules.map(({ effect, tool, argument, pattern, folder }) =>
    [effect, tool, argument && `${argument}:`, pattern, folder && `from ${folder}`].filter(Boolean).join(' '),
  )
