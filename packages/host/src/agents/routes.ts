import type { Context } from '@deepseek-ai/cordis'
import type { LlmCallConfig } from '@deepseek-ai/dsh-llm'
import type { Agent, Disposer, Route } from '../dsh.ts'
import { logEventsOf } from '../log/read.ts'
import { hasMadeRequest } from '../log/seed.ts'
import type { NewerAgent } from '../newer.ts'
import { PATCHES } from '../patches/index.ts'

export const isSameModel = (a: Route, b: Route): boolean => a.provider === b.provider && a.model === b.model

/** Where the agent's last request went. `agent.options` goes stale once the user picks a model. */
export function routeOf(agent: Agent): Route {
  const header = agent.session.requestHeader()
  const { provider = '', model = '' } = header?.config ?? agent.options
  const reasoningEffort = header?.adapterDefaults?.reasoningEffort ? undefined : header?.config.reasoningEffort
  return { provider, model, ...(reasoningEffort && { reasoningEffort }) }
}

export const listProviders = (ctx: Context): string[] =>
  ctx
    .get('llm')
    ?.listProviders()
    .map(({ id }) => id) ?? []

/** Rejects an unknown provider or effort. DeepSeek's adapter accepts any model id. */
export async function checkRoute(ctx: Context, route: Route): Promise<void> {
  await ctx.get('llm')?.resolveCallConfig(route as LlmCallConfig)
}

/**
 * From DSH 0.2.2 no listener may change a route. A new agent starts on its options, but a fork starts on its parent's
 * last route, and a queued child that was opened again on the user's default.
 */
function selectRoute({ model, session }: Agent & NewerAgent, route: Route): void {
  const current = model?.current?.()
  if (!current || logEventsOf(session).some(({ kind }) => kind === 'model-picked')) return
  const hasEffort = !route.reasoningEffort || route.reasoningEffort === current.reasoningEffort
  if (!isSameModel(current, route) || !hasEffort) model?.select(route)
}

/** Sends the agent's first request ever on this route. After that the log, and then the user's pick, decide. */
export function startOnRoute(agent: Agent, route: Route): Disposer {
  if (hasMadeRequest(agent.session)) return () => {}
  if ('model' in (agent as object)) {
    selectRoute(agent, route)
    return () => {}
  }
  const once = agent.ctx.on(
    'agent/request',
    async (_, next) => {
      once()
      const { reasoningEffort: _effort, ...config } = await next()
      return { ...config, ...route } as LlmCallConfig
    },
    // Ahead of the web host's listener, which would put the user's default model here.
    { prepend: true },
  )
  return once
}

/** DSH puts the user's default model in the options of a session that it opens again. On 0.1 a workflow runs on those. */
export function restoreOptions(agent: Agent, { provider, model }: Route): void {
  PATCHES.agentOptions.use(agent)?.({ provider, model })
}

/** Caps every reply. `agentOptions.maxTokens` does not survive a restart. */
export const capReplies = (agent: Agent, maxTokens: number): Disposer =>
  agent.ctx.on('agent/request', async (_, next) => ({ ...(await next()), maxTokens }))
