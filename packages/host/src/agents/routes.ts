import type { Context } from '@deepseek-ai/cordis'
import type { LlmCallConfig } from '@deepseek-ai/dsh-llm'
import type { Agent, Disposer, Route } from '../dsh.ts'
import { hasMadeRequest } from '../log/seed.ts'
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

/** Sends the agent's first request ever on this route. After that the log, and then the user's pick, decide. */
export function startOnRoute(agent: Agent, route: Route): Disposer {
  // An agent with a `model` of its own starts on its options, and lets no listener change the route.
  if (hasMadeRequest(agent.session) || 'model' in agent) return () => {}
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
