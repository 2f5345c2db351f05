import type { Context } from '@deepseek-ai/cordis'
import z from '@deepseek-ai/schemastery'
import {
  readKeys,
  startFeature,
  startStoredFeature,
  tolerant,
  tolerantConfig,
  warn,
} from '@dsh-subagent-suite/kit/plugin'
import { openBlobs, openTable } from '@dsh-subagent-suite/kit/storage'
import { Channel } from './channel.ts'
import { MessageStore } from './message-store.ts'
import { repairOldLogs } from './old-logs/index.ts'
import { Sessions } from './sessions.ts'

export type * from './api.ts'

export const name = 'subagent-delivery'

const IF_DAMAGED = 'Results are sent again. A task, follow-up or question that was waiting may be lost: send it again.'

export interface Config {
  midTurnAsUser: boolean
}

const fields: z<Config> = z.object({
  midTurnAsUser: z
    .boolean()
    .default(false)
    .description("Send mid-turn messages as the user's. An agent's words then carry the user's authority."),
})

export const Config: z<Config> = tolerant(fields)

export async function apply(ctx: Context, base: Config): Promise<void> {
  // It starts by itself, so that old sessions open even if the channel cannot.
  await startFeature(ctx, { name: `${name}'s log repair`, needs: [], start: repairOldLogs })
  return startStoredFeature(ctx, { name, needs: ['agents', 'sessions'], start: scope => start(scope, base) })
}

async function start(ctx: Context, base: Config): Promise<void> {
  let warned = false
  const warnOnce = (): void => {
    if (warned || !config().midTurnAsUser) return
    warned = true
    warn("midTurnAsUser is on: a message that arrives mid-turn carries the user's authority, whoever wrote it")
  }
  const config = tolerantConfig(ctx, {
    role: name,
    schema: Config,
    base,
    read: written => readKeys(fields, written),
    onChange: warnOnce,
  })
  warnOnce()

  const rows = await openTable(ctx, 'subagent_delivery', 'letters', IF_DAMAGED)
  const sessions = new Sessions(ctx, () => config().midTurnAsUser)
  const channel = await Channel.open(sessions, new MessageStore(rows, openBlobs('subagent_bodies', rows)))
  sessions.notify(channel)
  ctx.effect(function* () {
    yield () => rows.close()
    yield ctx.provide('subagentDelivery', channel.service)
    yield () => channel.close()
  })
}
