import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { build } from 'tsdown'
import type { Row } from './rows.ts'

/** What DSH's page lends to plugins. Everything else is inlined. */
const PROVIDED = [/^react(-dom)?($|\/)/, /^@deepseek-ai\//]

/** Builds a row's browser half, if it has one. DSH finds it by the row's name, so each row needs its own copy. */
export async function buildBrowserHalf(row: Row): Promise<void> {
  const source = `../${row.folder}/src/client/index.ts`
  if (!existsSync(source)) return
  const outDir = row.entry === 'index' ? 'dist' : `dist/${row.entry}`
  await build({
    config: false,
    logLevel: 'warn',
    tsconfig: '../../tsconfig.base.json',
    entry: { client: source },
    outDir,
    clean: false,
    dts: false,
    format: 'cjs',
    platform: 'browser',
    target: 'es2022',
    minify: true,
    checks: { legacyCjs: false },
    loader: { '.css': 'text' },
    define: { 'process.env.NODE_ENV': '"production"' },
    deps: { neverBundle: PROVIDED, onlyBundle: false },
    outExtensions: () => ({ js: '.js' }),
    outputOptions: {
      postBanner: `window.__ModuleLoader__.load({id:${JSON.stringify(row.name)},factory(require){const module={exports:{}},exports=module.exports;`,
      postFooter: 'return module.exports}})',
    },
  })
  if (row.entry === 'index') return
  const manifest = { type: 'module', exports: { './client': './client.js' }, dsh: { client: { platform: 'web' } } }
  await writeFile(`${outDir}/package.json`, JSON.stringify(manifest, null, 2))
}
