import { copyFile, mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { ifMissing } from '../files.ts'
import type { Repository } from './repository.ts'

const quote = (text: string): string => `"${text.replaceAll(/["\\]/g, '\\$&')}"`

function renderConfig(settings: Record<string, string>): string {
  const lines = Object.entries(settings).map(([key, value]) => {
    const [, section, subsection, name] = /^([^.]+)\.(?:(.+)\.)?([^.]+)$/.exec(key) ?? []
    return `[${section}${subsection ? ` ${quote(subsection)}` : ''}]\n\t${name} = ${quote(value)}\n`
  })
  return lines.join('')
}

/**
 * Makes a git directory that can read the repository's objects. Unlike `git init` it starts no process, copies no
 * hooks from a template, and keeps refs in plain files whatever the user's default is.
 */
export async function makeGitDir(
  path: string,
  repository: Repository,
  content: { settings?: Record<string, string>; files?: Record<string, string> } = {},
): Promise<void> {
  const { gitDir, objectFormat } = repository
  const config = renderConfig({
    'core.repositoryformatversion': objectFormat === 'sha1' ? '0' : '1',
    ...(objectFormat !== 'sha1' && { 'extensions.objectformat': objectFormat }),
    ...content.settings,
  })
  const files = { HEAD: 'ref: refs/heads/none\n', config, ...content.files }
  const folders = ['objects/info', 'objects/pack', 'refs/heads', 'info']
  await Promise.all(folders.map(folder => mkdir(join(path, folder), { recursive: true })))
  await Promise.all([
    ...Object.entries(files).map(([name, text]) => writeFile(join(path, name), text)),
    copyFile(join(gitDir, 'shallow'), join(path, 'shallow')).catch(ifMissing),
  ])
}
