import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { build, type Rolldown } from 'tsdown'
import type { Row } from './rows.ts'

/** What DSH's page lends to plugins. Everything else is inlined. */
const PROVIDED = [/^react(-dom)?($|\/)/, /^@deepseek-ai\//]

/** DSH serves no stylesheet, so each is imported as a string. The suffix keeps tsdown from treating it as CSS. */
const cssAsText: Rolldown.Plugin = {
  name: 'css-as-text',
  resolveId: (id, importer = '') => (id.endsWith('.css') ? `${resolve(dirname(importer), id)}.js` : null),
  async load(id) {
    if (!id.endsWith('.css.js')) return null
    return `export default ${JSON.stringify(await readFile(id.slice(0, -'.js'.length), 'utf8'))}`
  },
}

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
    inputOptions: { platform: 'browser' },
    target: 'es2022',
    minify: true,
    checks: { legacyCjs: false },
    plugins: [cssAsText],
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
