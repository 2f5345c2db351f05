import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { build } from 'tsdown'
import { dshPlugin } from '../rig/install.ts'

/** Builds the contract's plugin as the packages are built, and installs it. It names no range, so any DSH takes it. */
export async function installContract(home: string): Promise<void> {
  const outDir = join(home, 'contract')
  await build({
    config: false,
    logLevel: 'warn',
    tsconfig: join(import.meta.dirname, '../../tsconfig.base.json'),
    entry: { index: join(import.meta.dirname, 'plugin.ts') },
    outDir,
    dts: false,
    deps: { neverBundle: [/^@deepseek-ai\//], onlyBundle: false },
  })
  const manifest = {
    name: 'dsh-contract',
    version: '0.0.0',
    exports: { '.': './index.mjs', './package.json': './package.json' },
    dsh: { bundle: { patch: './cordis.patch.yml' } },
  }
  await writeFile(join(outDir, 'package.json'), JSON.stringify(manifest))
  await writeFile(
    join(outDir, 'cordis.patch.yml'),
    JSON.stringify([{ insert: [{ id: 'contract', name: manifest.name }] }]),
  )
  await dshPlugin(home, 'web', 'add', `file:${outDir}`)
}
