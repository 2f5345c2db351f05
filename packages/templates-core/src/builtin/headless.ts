// What a headless run needs to be trusted in CI: it logs its children, and exits with the truth.
import { warn } from '@dsh-subagent-suite/kit/plugin'
import { correctExitCode } from '@dsh-subagent-suite/kit/unstable'
import { Library, logTemplateProblems } from '@dsh-subagent-suite/template-library'
import type { Child } from '../api.ts'
import type { Deps } from '../children/deps.ts'
import { isActive } from '../children/state.ts'

const hasFailed = ({ outcome, group }: Child): boolean =>
  (outcome !== undefined && outcome !== 'answered' && outcome !== 'stopped') || Boolean(group?.failed)

export function serveHeadlessRun(deps: Deps, library: Library): void {
  const failed = new Set<string>()
  logTemplateProblems(deps.ctx, library)
  logChildren(deps, child => {
    // A member counts through its group, which may run it again.
    const isFailure = !deps.lineage.reportsToGroup(child.id) && hasFailed(child)
    if (isFailure && deps.config().failOnChildError) failed.add(child.id)
    else if (child.outcome === 'answered') failed.delete(child.id)
  })
  correctExitCode(deps.ctx, () => Number(failed.size > 0))
}

function logChildren({ ctx, registry }: Deps, onEnd: (child: Child) => void): void {
  const working = new Set<string>()
  const nameOf = ({ name }: Child): string => `subagent ${JSON.stringify(name)}`

  function look(child: Child): void {
    const isWorking = isActive(child.state) || (child.reporting && working.has(child.id))
    if (child.skipped !== undefined) onEnd(child)
    if (isWorking === working.has(child.id)) return
    if (isWorking) {
      working.add(child.id)
      return warn(`${nameOf(child)} started`)
    }
    working.delete(child.id)
    const counts = child.group ? `, ${child.group.failed} of ${child.group.total} failed` : ''
    warn(`${nameOf(child)} ended: ${child.outcome ?? 'stopped'}, ${child.tokens} tokens${counts}`)
    onEnd(child)
  }

  ctx.on('subagent-templates/change', id => {
    const child = registry.child(id)
    if (child) look(child)
  })
}
