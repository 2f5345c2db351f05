import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { rowsOf } from '../../../tools/build/rows.ts'
import { installablePackages } from '../../../tools/packages.ts'

const packages = installablePackages()
const suite = packages.find(({ folder }) => folder === 'suite')
const hasBrowserHalf = folder => existsSync(join(suite.path, '..', folder, 'src/client'))

describe.each(packages)('$folder', manifest => {
  it('declares the same hosts, version and build as the suite', () => {
    const shared = ({ peerDependencies, peerDependenciesMeta, engines, version, files, scripts, dsh }) => [
      [peerDependencies, peerDependenciesMeta, engines],
      [version, files, scripts, dsh.bundle],
    ]
    expect(shared(manifest)).toEqual(shared(suite))
  })

  // A dependency on a sibling cannot be installed from a tarball, and one on DSH replaces the host's own copy.
  it('has no dependencies', () => {
    expect(manifest.dependencies).toBeUndefined()
  })

  // The build cache knows a package's inputs from this list.
  it('lists every sibling that it inlines', () => {
    const siblings = rowsOf(manifest.folder, manifest).filter(({ folder }) => folder !== manifest.folder)
    const names = ['kit', ...siblings.map(({ folder }) => folder)].map(folder => `@dsh-subagent-suite/${folder}`)
    expect(Object.keys(manifest.devDependencies)).toEqual(expect.arrayContaining(names))
  })

  it('declares a browser bundle exactly if one of its rows has a browser half', () => {
    const needed = rowsOf(manifest.folder, manifest).some(({ folder }) => hasBrowserHalf(folder))
    expect([hasBrowserHalf(manifest.folder), './client' in manifest.exports, 'client' in manifest.dsh]).toEqual([
      needed,
      needed,
      needed,
    ])
  })

  it('has a README that names it', () => {
    expect(readFileSync(join(manifest.path, 'README.md'), 'utf8')).toContain(manifest.name)
  })
})

it('gives the suite a row for every plugin, and every browser half', () => {
  const plugins = packages.map(({ folder }) => folder).filter(folder => folder !== 'suite')
  expect(new Set(rowsOf('suite', suite).map(({ folder }) => folder))).toEqual(new Set(plugins))
  const bundle = readFileSync(join(suite.path, 'src/client/halves.ts'), 'utf8')
  for (const folder of plugins.filter(hasBrowserHalf)) expect(bundle).toContain(`${folder}/client`)
})
