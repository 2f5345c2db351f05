// Which DSH a test runs on.
import { homedir } from 'node:os'
import { join } from 'node:path'
import { wheelCommand } from './wheel.ts'

/** The releases that the suite is tested on, by their short names. */
export const DSH_VERSIONS = { '0.1': '0.1.0-rc.8', '0.1.5': '0.1.5-rc.1', '0.2': '0.2.1-rc.2' } as const

/** Releases of one line have the same web API. */
export type DshLine = keyof typeof DSH_VERSIONS

export interface Release {
  version: string
  /** The path of its `dsh` command. */
  command: string
}

export function lineOf({ version }: Pick<Release, 'version'>): DshLine {
  if (version.startsWith('0.1.0')) return '0.1'
  return version.startsWith('0.1.') ? '0.1.5' : '0.2'
}

const userCache = (): string => join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'dsh-subagent-suite')

/** A release from PyPI. It is downloaded into `folder` on first use. */
export const fetchDsh = (version: string = DSH_VERSIONS['0.2'], folder: string = userCache()): Release => ({
  version,
  command: wheelCommand(version, join(folder, `dsh-wheel-${version}`)),
})
