import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export interface Package {
  folder: string
  name: string
  version: string
  path: string
  /** Only a plugin has it. */
  dsh?: unknown
  engines: Record<string, string>
  peerDependencies: Record<string, string>
}

const PACKAGES = join(import.meta.dirname, '../packages')

/** Every package that a user can install into DSH. Libraries are left out. */
export const installablePackages = (): Package[] =>
  readdirSync(PACKAGES)
    .map(folder => ({ folder, path: join(PACKAGES, folder) }))
    .filter(({ path }) => existsSync(join(path, 'package.json')))
    .map(place => ({ ...(JSON.parse(readFileSync(join(place.path, 'package.json'), 'utf8')) as Package), ...place }))
    .filter(manifest => manifest.dsh)
