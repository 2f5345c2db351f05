// The licences of inlined libraries ask that their notices go with every copy.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { TsdownBundle } from 'tsdown'

export const NOTICES_FILE = 'dist/THIRD-PARTY-NOTICES'

const LIBRARY_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/

/** The folder of each library that has code in these bundles. */
export function inlinedLibraries(bundles: readonly TsdownBundle[]): string[] {
  const chunks = bundles.flatMap(bundle => bundle.chunks).filter(chunk => chunk.type === 'chunk')
  const modules = chunks.flatMap(chunk => chunk.moduleIds)
  return [...new Set(modules.flatMap(id => LIBRARY_FOLDER.exec(id)?.[0] ?? []))].sort()
}

export function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim()
  const { name, version } = JSON.parse(read('package.json')) as { name: string; version: string }
  const files = readdirSync(folder).filter(file => /^(licen[cs]e|notice)/i.test(file))
  if (files.length === 0) throw new Error(`${name} has no licence file to ship with its code. Use another library.`)
  return [`## ${name} ${version}`, ...files.map(read), ''].join('\n\n')
}

/** Goes by the comment that the bundler puts above each module, so it does not share a mistake with the build. */
export function librariesWithoutNotice(code: string, notices: string): string[] {
  const sources = code.matchAll(/^\/\/ ?\S*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm)
  return [...new Set([...sources].flatMap(([, name]) => name ?? []))].filter(name => !notices.includes(`## ${name} `))
}
