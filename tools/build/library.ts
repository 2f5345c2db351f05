// Builds the kit, with the private `host` inlined. Its manifest's exports name the entries.
import { copyFile, readFile, writeFile } from 'node:fs/promises'
import { build, type TsdownBundle } from 'tsdown'
import { cssAsText } from './browser.ts'
import { inlinedLibraries, noticeOf, NOTICES_FILE } from './notices.ts'
import type { Manifest } from './rows.ts'

const manifest = JSON.parse(await readFile('package.json', 'utf8')) as Manifest
const subjects = Object.keys(manifest.exports).flatMap(path => /^\.\/(\w+)$/.exec(path)?.[1] ?? [])
const sourceOf = (subject: string): string =>
  subject === 'primitives' ? 'src/client/primitives.ts' : `src/${subject}/index.ts`

async function buildFor(platform: 'node' | 'browser', entries: string[]): Promise<TsdownBundle[]> {
  const { bundles } = await build({
    config: false,
    logLevel: 'warn',
    tsconfig: '../../tsconfig.base.json',
    entry: Object.fromEntries(entries.map(subject => [subject, sourceOf(subject)])),
    platform,
    clean: platform === 'node',
    target: 'node22.19',
    fixedExtension: false,
    dts: { generator: 'oxc' },
    plugins: [cssAsText],
    treeshake: { moduleSideEffects: false },
    deps: { neverBundle: [/^@deepseek-ai\//, /^react($|\/)/], onlyBundle: false },
  })
  return bundles
}

// Built apart, or the page's entries would share a chunk with the server's that imports `node:module`.
const inPage = ['client', 'primitives']
const onServer = subjects.filter(subject => !inPage.includes(subject))
const bundles = [...(await buildFor('node', onServer)), ...(await buildFor('browser', inPage))]
await copyFile('../../LICENSE', 'dist/LICENSE')
const libraries = inlinedLibraries(bundles)
if (libraries.length > 0) await writeFile(NOTICES_FILE, libraries.map(noticeOf).join(''))
