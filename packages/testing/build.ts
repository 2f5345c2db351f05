// This package is a library for tests and no plugin, so it has no rows and no browser half.
import { build } from 'tsdown'

await build({
  config: false,
  logLevel: 'warn',
  tsconfig: '../../tsconfig.base.json',
  entry: ['src/index.ts', 'src/browser.ts'],
  copy: ['src/dsh/wheel-fixes.cjs', 'src/dsh/bwrap.sh', '../../LICENSE'],
  target: 'node22.19',
  fixedExtension: false,
  dts: { generator: 'oxc' },
})
