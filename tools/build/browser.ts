import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { build, type Rolldown, type TsdownBundle } from 'tsdown'

/** What DSH's page lends to plugins. Everything else is inlined. */
const PROVIDED = [/^react(-dom)?($|\/)/, /^@deepseek-ai\//]

/** DSH serves no stylesheet, so each is imported as a string. The suffix keeps tsdown from treating it as CSS. */
export const cssAsText: Rolldown.Plugin = {
  name: 'css-as-text',
  resolveId: (id, importer = '') => (id.endsWith('.css') ? `${resolve(dirname(importer), id)}.js` : null),
  async load(id) {
    if (!id.endsWith('.css.js')) return null
    return `export default ${JSON.stringify(await readFile(id.slice(0, -'.js'.length), 'utf8'))}`
  },
}

/** Builds the package's browser bundle, if it has one. DSH's page knows it by the package's name. */
export async function buildBrowserHalf(packageName: string): Promise<TsdownBundle[]> {
  const source = 'src/client/index.ts'
  if (!existsSync(source)) return []
  const { bundles } = await build({
    config: false,
    logLevel: 'warn',
    tsconfig: '../../tsconfig.base.json',
    entry: { client: source },
    clean: false,
    dts: false,
    format: 'cjs',
    inputOptions: { platform: 'browser' },
    target: 'es2022',
    minify: true,
    checks: { legacyCjs: false, bundlerTimings: false },
    plugins: [cssAsText],
    define: { 'process.env.NODE_ENV': '"production"' },
    deps: { neverBundle: PROVIDED, onlyBundle: false },
    outExtensions: () => ({ js: '.cjs' }),
    outputOptions: {
      postBanner: `window.__ModuleLoader__.load({id:${JSON.stringify(packageName)},factory(require){const module={exports:{}},exports=module.exports;`,
      postFooter: 'return module.exports}})',
    },
  })
  return bundles
}
