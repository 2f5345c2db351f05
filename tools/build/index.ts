// The one build recipe, run from a package's folder. Siblings are inlined, because DSH installs
// a tarball or git URL without its workspace; DSH's own packages must stay the host's copies.
import { existsSync } from 'node:fs'
import { copyFile, readFile, writeFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { build } from 'tsdown'
import { buildBrowserHalf } from './browser.ts'
import { inlinedLibraries, noticeOf, NOTICES_FILE } from './notices.ts'
import { type Manifest, renderPatch, rowsOf } from './rows.ts'

const manifest = JSON.parse(await readFile('package.json', 'utf8')) as Manifest
const rows = rowsOf(basename(process.cwd()), manifest)

/** A thread starts from a file of its own. */
const [worker, ...otherWorkers] = rows.map(row => `../${row.folder}/src/worker.ts`).filter(file => existsSync(file))
if (otherWorkers.length > 0) throw new Error(`${worker} and ${otherWorkers.join(', ')} would all be built as worker.js`)

const { bundles: hostHalf } = await build({
  config: false,
  logLevel: 'warn',
  // On a slow machine, an install would print a profile of the build.
  checks: { bundlerTimings: false },
  tsconfig: '../../tsconfig.base.json',
  entry: {
    ...Object.fromEntries(rows.map(row => [row.entry, `../${row.folder}/src/index.ts`])),
    ...(worker && { worker }),
    index: 'src/index.ts',
  },
  target: 'node22.19',
  fixedExtension: false,
  dts: { generator: 'oxc' },
  // The `main` of `jsonc-parser` is UMD, whose imports a bundler cannot follow.
  inputOptions: { resolve: { mainFields: ['module', 'main'] } },
  // DSH pays for each file that it loads at start.
  outputOptions: { codeSplitting: { groups: [{ name: 'host', test: /(host|kit)[\\/]src[\\/].*(?<!\.d)\.ts$/ }] } },
  treeshake: { moduleSideEffects: false },
  deps: { neverBundle: [/^@deepseek-ai\//], onlyBundle: false },
})
const browserHalf = await buildBrowserHalf(manifest.name)
await writeFile('dist/cordis.patch.yml', renderPatch(rows))
await copyFile('../../LICENSE', 'dist/LICENSE')
const libraries = inlinedLibraries([...hostHalf, ...browserHalf])
if (libraries.length > 0) await writeFile(NOTICES_FILE, libraries.map(noticeOf).join(''))
