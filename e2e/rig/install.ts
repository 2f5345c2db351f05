// The tarballs of this checkout, on the DSH that the run chose.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import * as testing from '../../packages/testing/src/index.ts'
import { DSH, releaseOf } from './dsh.ts'

const DIST = join(import.meta.dirname, '../../dist')

/** The tarball that `./run pack` wrote for a package folder. */
export function tarball(folder: string): string {
  const name = folder === 'suite' ? 'dsh-subagent-suite' : `dsh-subagent-suite-${folder}`
  const file = readdirSync(DIST).find(entry => new RegExp(`^${name}-\\d`).test(entry))
  if (!file) throw new Error(`dist/ has no tarball of ${folder}. Run ./run pack.`)
  return join(DIST, file)
}

export const dshPluginOn = (line: testing.DshLine, home: string, profile: string, ...args: string[]): Promise<string> =>
  testing.dshPlugin({ release: releaseOf(line), home, profile }, ...args)

export const dshPlugin = (home: string, profile: string, ...args: string[]): Promise<string> =>
  dshPluginOn(DSH, home, profile, ...args)

export const install = (home: string, profile: string, folders: readonly string[]): Promise<void> =>
  testing.install({ release: releaseOf(), home, profile }, folders.map(tarball))
