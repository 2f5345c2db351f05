import type { Context } from '@deepseek-ai/cordis'
import { exitsWhenIdle } from '@dsh-subagent-suite/host/plugin'
import { requireCore, startFeature, tolerantConfig, unloadSignal } from '@dsh-subagent-suite/kit/plugin'
import { archiveAnswered } from './builtin/auto-archive.ts'
import { awaitCommands } from './builtin/commands.ts'
import { deliverNewsFirst } from './builtin/first-request.ts'
import { serveHeadlessRun } from './builtin/headless.ts'
import { enforceBudgets, limitWaitsForTokens } from './builtin/limits.ts'
import { outlastChildren } from './builtin/outlast.ts'
import { noteWorkFromBeforePlan } from './builtin/plan-note.ts'
import { catchUpOnRights, confineChildren, passTighteningDown } from './builtin/rights.ts'
import { keepRoster } from './builtin/roster.ts'
import { keepSessionsCached } from './builtin/session-cache.ts'
import { sharePrefixes } from './builtin/shared-prefix.ts'
import { noteStoppedChildren } from './builtin/stop-note.ts'
import { followArchive } from './children/archive.ts'
import { IdleCloser } from './children/idle-closer.ts'
import { startRecovery } from './children/recovery.ts'
import { runOpenHook } from './children/setup.ts'
import { Config, readConfig } from './config.ts'
import type { Deps } from './deps.ts'
import { HookRunner } from './hook-runner.ts'
import { Options } from './options.ts'
import { serviceOf } from './service.ts'
import { createServices } from './services.ts'
import { offerTools } from './tools/offer.ts'

export type * from './api.ts'
export { Config }

export const name = 'subagent-templates'

const needs = ['agents', 'tools', 'systemPrompt', 'subagentChildren', 'subagentDelivery']

export async function apply(ctx: Context, base: Config): Promise<void> {
  return startFeature(ctx, { name, needs, start: scope => start(scope, base) })
}

function start(ctx: Context, base: Config): void {
  requireCore(ctx.subagentChildren, 2)
  requireCore(ctx.subagentDelivery, 2)
  let applyConfig: (() => void) | undefined
  const deps: Deps = {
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
  }
  const services = createServices(deps)
  const { registry, admission, queue, stops, follower, actions } = services
  const service = serviceOf(deps, services)

  confineChildren(deps)
  limitWaitsForTokens(deps)
  passTighteningDown(deps)
  catchUpOnRights(deps, registry)
  const renewTools = offerTools(deps, services, service)
  const idleCloser = new IdleCloser(deps, registry)
  applyConfig = () => {
    renewTools()
    queue.advanceAll()
    idleCloser.sweepSoon()
  }
  runOpenHook(deps, registry)
  follower.start()
  stops.start()
  awaitCommands(deps, registry, services.facts)
  outlastChildren(deps, registry)
  noteStoppedChildren(deps, registry)
  noteWorkFromBeforePlan(deps, registry)
  keepRoster(deps, registry, services.facts)
  deliverNewsFirst(deps, registry)
  sharePrefixes(deps, registry)
  enforceBudgets(deps, registry, admission)
  followArchive(deps, registry, actions)
  archiveAnswered(deps, registry, actions)
  idleCloser.start()
  keepSessionsCached(deps)
  startRecovery(deps, services)
  if (exitsWhenIdle(ctx)) serveHeadlessRun(deps, registry, services.library)
  ctx.effect(() => deps.channel.addOpener(id => registry.mayOpen(id)))
  ctx.provide('subagentTemplates', service)
}
