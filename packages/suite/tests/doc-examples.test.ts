// Every YAML block in the manual goes through the checks that DSH and the plugins run on real config.
import { existsSync, globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { refuseUnknownKeys } from '@dsh-subagent-suite/kit/plugin'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { rowsOf } from '../../../tools/build/rows.ts'
import { installablePackages } from '../../../tools/packages.ts'

const ROOT = join(import.meta.dirname, '../../..')
const rows = installablePackages().flatMap(manifest => rowsOf(manifest.folder, manifest))

async function load({ folder, role }) {
  const source = join(ROOT, 'packages', folder, 'src')
  const { Config } = await import(join(source, 'index.ts'))
  const { checkConfig, readConfig } = existsSync(join(source, 'config.ts'))
    ? await import(join(source, 'config.ts'))
    : {}
  return { role, Config, checkConfig, readConfig }
}

const plugins = await Promise.all(rows.filter(({ id, role }) => id === role).map(load))

/** Pairs of a role and its config, from a patch, from sections of `settings.yaml`, or from bare keys. */
function configsIn(example) {
  if (Array.isArray(example)) {
    return example
      .flatMap(patch => patch.insert ?? patch)
      .filter(({ id }) => /(^|\.)subagent-/.test(id))
      .map(({ id, config }) => [rows.find(row => row.id === id)?.role ?? id, config])
  }
  return Object.entries(example).flatMap(([key, value]) => {
    if (key.startsWith('subagent-')) return [[key, value]]
    const owner = plugins.find(({ Config }) => Config?.dict[key])
    return owner ? [[owner.role, { [key]: value }]] : []
  })
}

/** Throws on a mistake, and otherwise says how many configs it checked. */
function check(yaml) {
  const configs = configsIn(parse(yaml, { logLevel: 'error' }))
  for (const [role, config] of configs) {
    const plugin = plugins.find(each => each.role === role)
    if (!plugin) throw new Error(`There is no row or section "${role}"`)
    if (config === undefined) continue
    if (!plugin.Config) throw new Error(`"${role}" takes no config`)
    const parsed = plugin.Config(config)
    refuseUnknownKeys(plugin.Config, parsed)
    plugin.checkConfig?.(parsed)
    for (const { message } of plugin.readConfig?.(parsed).mistakes ?? []) throw new Error(message)
  }
  return configs.length
}

const examples = globSync(['README.md', 'docs/*.md', 'packages/*/README.md'], { cwd: ROOT }).flatMap(file => {
  const text = readFileSync(join(ROOT, file), 'utf8')
  return [...text.matchAll(/^( *)```ya?ml\n([^]*?)^\1```/gm)].map(({ 2: yaml, index }) => ({
    place: `${file}:${text.slice(0, index).split('\n').length}`,
    yaml,
  }))
})

/** pnpm's build approval, and the row of a reader's own plugin. */
const NOT_OURS = /^ *allowBuilds:|name: \.\//

it.each(examples.filter(({ yaml }) => !NOT_OURS.test(yaml)))('accepts the example at $place', ({ yaml }) => {
  expect(check(yaml)).toBeGreaterThan(0)
})

it.each([
  ['subagent-templates: { maxDeph: 2 }', 'maxDeph'],
  ['subagent-template: { maxDepth: 2 }', 'no row or section'],
  ['[{ id: child-tools.subagent-child-tools, config: { lends: always } }]', 'lends'],
  ['templates: [{ id: a, name: A, description: A, provider: p }]', 'model is missing'],
])('would refuse %s', (yaml, cause) => {
  expect(() => check(yaml)).toThrow(cause)
})
