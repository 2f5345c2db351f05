// A headless run has no cards, and its final answer may claim anything. So it ends with the checks that did not pass.
import type { Context } from '@deepseek-ai/cordis'
import { atShutdown } from '@dsh-subagent-suite/kit/plugin'
import { exitsWhenIdle } from '@dsh-subagent-suite/kit/unstable'
import { quote, tellVerdict } from './wording.ts'

const NOT_COUNTED = 'set failOnChildError to make a failed check fail the run'

export function logFailuresAtExit(ctx: Context): void {
  if (!exitsWhenIdle(ctx)) return
  const templates = ctx.subagentTemplates
  /** By child, for those whose last verdict is a failure. */
  const failures = new Map<string, string>()
  let isCounted = false
  ctx.effect(() =>
    templates.addListener('result', -69, ({ child, facts: { check } }) => {
      isCounted = templates.limits().failOnChildError
      if (check?.status === 'passed') failures.delete(child.id)
      else if (check) failures.set(child.id, `subagent ${quote(child.name)}: ${tellVerdict(check, { isItem: false })}`)
    }),
  )
  atShutdown(ctx, async () => [...failures.values(), ...(failures.size > 0 && !isCounted ? [NOT_COUNTED] : [])])
}
