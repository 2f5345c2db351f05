// The plugin that the contract test installs. It has its own copy of `packages/host`, as every package does.
import type { Context } from '@deepseek-ai/cordis'
import { serveJson, whenServing } from '../../packages/kit/src/web/index.ts'
import { PATCHES } from '../../packages/host/src/patches/index.ts'
import type { Status } from '../../packages/host/src/patches/patch.ts'
import { lacking, SERVICES } from './calls.ts'
import { CHECKS } from './checks.ts'
import { newChild, newTopSession } from './session.ts'

export const name = 'dsh-contract'
export const inject: string[] = ['agents', 'systemPrompt', 'tools']

export function apply(ctx: Context): void {
  let top: ReturnType<typeof newTopSession> | undefined
  const child = async (): ReturnType<typeof newChild> => newChild(ctx, await (top ??= newTopSession(ctx)))

  ctx.provide('contract', {
    missingFrom(service: string): string[] {
      const [found, wanted] = [ctx.get(service) as unknown, SERVICES[service]]
      if (found && wanted) return lacking(found, wanted)
      return wanted?.optional ? [] : ['the whole service']
    },

    statusOf: async (patch: keyof typeof PATCHES): Promise<Status> => PATCHES[patch].probe(ctx, await child()),

    async check(title: string): Promise<void> {
      const scope = await ctx.inject(inject, () => {})
      await CHECKS[title]?.({ ctx: scope.ctx, child: await child() }).finally(() => scope.dispose())
    },
  })

  whenServing(ctx, scope =>
    serveJson(scope, { method: 'GET', path: '/contract', answer: async () => ({ status: 200, body: {} }) }),
  )
}
