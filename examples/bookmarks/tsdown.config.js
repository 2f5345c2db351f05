// The kit is bundled into both halves. DSH lends its own packages, and React.
const deps = { neverBundle: [/^@deepseek-ai\//, /^react($|\/)/], onlyBundle: false }

export default [
  { entry: 'src/index.ts', fixedExtension: false, dts: false, deps },
  {
    entry: 'src/client.tsx',
    format: 'cjs',
    inputOptions: { platform: 'browser' },
    dts: false,
    deps,
    // DSH's page knows a bundle by its package's name.
    outputOptions: {
      postBanner: `window.__ModuleLoader__.load({ id: 'bookmarks', factory(require) { const module = { exports: {} }, exports = module.exports;`,
      postFooter: 'return module.exports } })',
    },
  },
]
