import type { Context } from '@deepseek-ai/cordis'
// As a namespace, so that a DSH without this export still loads the plugins.
import * as llm from '@deepseek-ai/dsh-llm'
import { rootOf } from './context.ts'
import { sharedSlot } from './shared.ts'

/** The releases that the end-to-end tests run on. */
export const TESTED_VERSIONS: readonly string[] = ['0.1.0-rc.8', '0.1.5-rc.1', '0.2.1-rc.2']

const TOLD = sharedSlot<true>('told-version')

const runningVersion = (): string => (llm as Partial<typeof llm>).APP_IDENTITY?.version ?? 'this release'

/** Says once that this DSH is untested. DSH 0.1 does not check a plugin's range, and later ones can be told not to. */
export function warnIfUntested(ctx: Context, version: string = runningVersion()): void {
  const root = rootOf(ctx).fiber
  if (TOLD.get(root) || TESTED_VERSIONS.includes(version)) return
  TOLD.set(root, true)
  console.warn(
    `dsh-subagent-suite is tested on DSH ${TESTED_VERSIONS.join(', ')}, and not on ${version}. ` +
      'If something fails, upgrade the suite or report it with this line.',
  )
}
