import type { Context } from '@deepseek-ai/cordis'
import { confineChildren } from '@dsh-subagent-suite/confinement'
import { exitsWhenIdle } from '@dsh-subagent-suite/host/plugin'
import { requireCore, startFeature, tolerantConfig, unloadSignal } from '@dsh-subagent-suite/kit/plugin'
import { archiveAnswered } from './builtin/auto-archive.ts'
import { awaitCommands } from './builtin/commands.ts'
import { deliverNewsFirst } from './builtin/first-request.ts'
import { serveHeadlessRun } from './builtin/headless.ts'
import { enforceBudgets } from './builtin/limits.ts'
import { outlastChildren } from './builtin/outlast.ts'
import { noteWorkFromBeforePlan } from './builtin/plan-note.ts'
import { keepRoster } from './builtin/roster.ts'
import { keepSessionsCached } from './builtin/session-cache.ts'
import { sharePrefixes } from './builtin/shared-prefix.ts'
import { noteStoppedChildren } from './builtin/stop-note.ts'
import { followArchive, followErasures } from './children/archive.ts'
import { createDeps } from './children/deps.ts'
import { IdleCloser } from './children/idle-closer.ts'
import { startRecovery } from './children/recovery.ts'
import { runOpenHook } from './children/setup.ts'
import { Config, readConfig } from './config.ts'
import { HookRunner } from './hook-runner.ts'
import { Options } from './options.ts'
import { createParts } from './parts.ts'
import { serviceOf } from './service.ts'
import { offerTools } from './tools/offer.ts'

export type * from './api.ts'
export { Config }

export const name = 'subagent-templates'

const needs = ['agents', 'tools', 'systemPrompt', 'subagentChildren', 'subagentDelivery']

export async function apply(ctx: Context, base: Config): Promise<void> {
  return startFeature(ctx, { name, needs, start: scope => start(scope, base) })
}

function start(ctx: Context, base: Config): void {
  requireCore(ctx.subagentChildren, 3)
  requireCore(ctx.subagentDelivery, 2)
  let applyConfig: (() => void) | undefined
  const deps = createDeps({
    ctx,
    config: tolerantConfig(ctx, {
      role: name,
      schema: Config,
      base,
      read: readConfig,
      onChange: () => applyConfig?.(),
    }),
    store: ctx.subagentChildren,
    channel: ctx.subagentDelivery,
    hooks: new HookRunner(ctx),
    options: new Options(),
    replyTools: new Map(),
    unloaded: unloadSignal(ctx),
  })
  const parts = createParts(deps)
  const { library, facts, admission, advanceQueues, stops, follower, deleter } = parts
  const service = serviceOf(deps, parts)

  confineChildren(deps)
  const renewTools = offerTools(deps, parts, service)
  runOpenHook(deps)
  // The follower listens first, because stops and budgets read what it has counted.
  follower.start()
  stops.start()
  awaitCommands(deps, facts)
  outlastChildren(deps)
  noteStoppedChildren(deps)
  noteWorkFromBeforePlan(deps)
  keepRoster(deps, facts)
  deliverNewsFirst(deps)
  sharePrefixes(deps)
  enforceBudgets(deps, admission)
  followArchive(deps, deleter, stops)
  followErasures(deps)
  archiveAnswered(deps, deleter)
  const idleCloser = new IdleCloser(deps)
  applyConfig = () => {
    renewTools()
    advanceQueues()
    idleCloser.sweepSoon()
  }
  keepSessionsCached(deps)
  startRecovery(deps, parts)
  if (exitsWhenIdle(ctx)) serveHeadlessRun(deps, library)
  ctx.effect(() => deps.channel.addOpener(id => deps.registry.mayOpen(id)))
  ctx.provide('subagentTemplates', service)
}
