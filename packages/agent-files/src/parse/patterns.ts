// Translates each format's patterns into those of a template's `toolRules`. None means that DSH cannot enforce it.
import { plain } from './keys.ts'
import { patternToolOf } from './tool-names.ts'

export const TAKES_PATH: readonly string[] = ['read', 'write', 'edit']

/** Claude Code's paths follow `.gitignore`, but start with two slashes at the root of the disk. */
function claudePaths(scope: string, isBan: boolean): string[] {
  // Our wildcards have no sets. A ban on one covers more instead, and a grant of one matches nothing.
  const glob = isBan ? scope.replaceAll(/(?<!\\)\[[^[\]]*\]/g, '?').replaceAll(/\{[^{}]*\}/g, '**') : scope
  const path = glob.replaceAll(/\\([[\]])/g, '$1').replace(/(?<=.)\/$/, '')
  const anchored = (): string[] => {
    if (path.startsWith('//')) return [path.slice(1)]
    if (path.startsWith('/')) return isBan ? [path.slice(1) || '**', path] : [path.slice(1) || '**']
    // A ban on `secrets/**` covers a folder of that name at any depth.
    if (isBan && /^(?!(?:~|\.\.?)\/)[^/*]+\/\*\*$/.test(path)) return [`**/${path}`]
    return [path.includes('/') ? path : `**/${path}`]
  }
  // A folder stands for all that is in it, but a grant of `docs/*` is not taken to reach deeper.
  return anchored().flatMap(each =>
    each.endsWith('**') || (!isBan && each.endsWith('*')) ? each : [each, `${each}/**`],
  )
}

/** What is in the brackets of `Bash(git diff:*)`, `Read(./.env)` or `Agent(worker, scout)`. */
export function claudePatterns(name: string, written: string, isBan: boolean): string[] {
  const tool = patternToolOf(name)
  // A pattern is matched against the main argument, whether or not it names it.
  const scope = written.replace(/^(?:command(?!:\*$)|file_path|url|subagent_type|skill)\s*:\s*/, '')
  if (!tool || scope === '' || plain(name) === 'powershell') return []
  if (TAKES_PATH.includes(tool)) return claudePaths(scope, isBan)
  if (tool === 'subagent') return scope.split(',').flatMap(each => each.trim() || [])
  return [scope.replaceAll(/\p{Zs}/gu, ' ').replace(/(?<!^domain):\*$/, ' *')]
}

/** In opencode a `*` matches slashes too. */
export function opencodePatterns(name: string, scope: string, isBan: boolean): string[] {
  const tool = name === 'external_directory' ? 'read' : patternToolOf(name)
  if (!tool || scope === '') return []
  if (!TAKES_PATH.includes(tool)) return [scope]
  return [scope.replaceAll(/\*+(\/?)/g, (_, slash: string) => (slash && !isBan ? '*/**/' : `**${slash}`))]
}
