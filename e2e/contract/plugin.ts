// The plugin that the contract test installs. It has its own copy of `packages/host`, as every package does.
import type { Context } from '@deepseek-ai/cordis'
import { serveJson, whenServing } from '../../packages/kit/src/web/index.ts'
import { PATCHES } from '../../packages/host/src/patches/index.ts'
import type { Patch, Status } from '../../packages/host/src/patches/patch.ts'
import { lacking, SERVICES } from './calls.ts'
import { CHECKS } from './checks.ts'
import { newChild, newTopSession } from './session.ts'

export const name = 'dsh-contract'
export const inject: string[] = ['agents', 'systemPrompt', 'tools']

/** The other patches are applied to a context, or to a table. */
const ON_AN_AGENT = ['agentControls', 'agentDisposer', 'agentOptions', 'cancelCause', 'inboxClaim', 'toolRegistry']

export function apply(ctx: Context): void {
  let top: ReturnType<typeof newTopSession> | undefined
  const child = async (): ReturnType<typeof newChild> => newChild(ctx, await (top ??= newTopSession(ctx)))

  ctx.provide('contract', {
    missingFrom(service: string): string[] {
      const [found, wanted] = [ctx.get(service) as unknown, SERVICES[service]]
      if (found && wanted) return lacking(found, wanted)
      return wanted?.optional ? [] : ['the whole service']
    },

    async statusOf(name: keyof typeof PATCHES): Promise<Status> {
      const patch: Patch<unknown, unknown> = PATCHES[name]
      const agent = await child()
      if (name === 'fileWrite') return patch.probe(ctx.get('storageDomain')?.get('workspace')?.table('workspaces'))
      return patch.probe(ON_AN_AGENT.includes(name) ? agent : ctx)
    },

    async check(title: string): Promise<void> {
      const scope = await ctx.inject(inject, () => {})
      await CHECKS[title]?.({ ctx: scope.ctx, child: await child() }).finally(() => scope.dispose())
    },
  })

  whenServing(ctx, scope =>
    serveJson(scope, { method: 'GET', path: '/contract', answer: async () => ({ status: 200, body: {} }) }),
  )
}
