// Several installed packages may bring a row of one role. One runs, and which one changes as packages come and go.
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Context } from '@deepseek-ai/cordis'
import { newerService } from '../newer.ts'
import { PATCHES } from '../patches/index.ts'
import { warn } from './warnings.ts'

const OLDER_PLUGIN = 'dsh-subagent-templates'

interface Row {
  id: string
  name?: string
  config?: unknown
}

interface AppBoot {
  loadOptionalPatches(command: string, path: string): Row[] | undefined
}

/** The patches as the user wrote them. DSH 0.2 gives the Loader only their result, so there the file is read again. */
function writtenPatches(ctx: Context, rows: readonly Row[]): Row[] {
  const path = newerService(ctx, 'profileContext')?.patchPath
  if (path && existsSync(path) && readFileSync(path, 'utf8').includes(OLDER_PLUGIN)) {
    const boot = createRequire(import.meta.url)('@deepseek-ai/dsh-app-boot') as AppBoot
    return boot.loadOptionalPatches('dsh', path) ?? []
  }
  return (rows.find(row => row.id === 'include')?.config as { patches?: Row[] } | undefined)?.patches ?? []
}

/** DSH passes over a patch that names another package than its row has, and the older plugin's users wrote that name. */
function configOfOlderPlugin(patches: readonly Row[], id: string): unknown {
  const config = patches.findLast(patch => patch.id === id && patch.name === OLDER_PLUGIN && patch.config)?.config
  if (config) {
    warn(`the config of "${id}" is read only at start. Remove its line "name: ${OLDER_PLUGIN}" from cordis.patch.yml`)
  }
  return config
}

/** For a row with no config of its own, what the user wrote for one that it replaced. */
export function configOfStoodDownRow(ctx: Context, role: string): object | undefined {
  const own = ctx.fiber.entry
  if (!own?.fiber || own.options.config) return undefined
  const rows = [...(ctx.get('loader')?.entries() ?? [])].map(({ options }) => options)
  const written: unknown =
    rows.find(({ id, config }) => config && id.endsWith(`.${role}`))?.config ??
    configOfOlderPlugin(writtenPatches(ctx, rows), own.options.id)
  return written ? (PATCHES.rowConfig.require(ctx)?.evaluate(own.fiber, written) as object) : undefined
}
