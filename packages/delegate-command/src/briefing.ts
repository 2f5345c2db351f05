// Tells a parent's model of the children that the user started. The task is kept in the child's record, so no crash
// can part the two, and the model reads it with a request that it would have made anyway.
import type { Context } from '@deepseek-ai/cordis'
import { keepNote } from '@dsh-subagent-suite/kit/tools'
import type { Child, Result, SubagentTemplates } from '@dsh-subagent-suite/templates-core'
import type { UserTask } from './api.ts'

/** Every record is read at start, so it must stay small. */
const MAX_KEPT_CHARS = 2000
/** DSH sends the whole runtime context again at each change. */
const MAX_NOTED_CHARS = 300

interface Kept extends UserTask {
  /** The turn whose result carries the task. Later turns answer later messages. */
  turn?: number
}

const keptBy = ({ data }: Child): Kept | undefined => data.userTask as Kept | undefined

const clip = ({ task, cut }: UserTask, max: number): { task: string; cut?: boolean } =>
  task.length > max ? { task: task.slice(0, max).toWellFormed(), cut: true } : { task, ...(cut && { cut }) }

const quote = ({ task, cut }: UserTask): string => JSON.stringify(task) + (cut ? ' (only its start)' : '')

/** Names the children whose task no result has carried yet. */
function noteOn(children: readonly Child[]): string | undefined {
  const lines = children.flatMap(child => {
    const kept = keptBy(child)
    return kept && kept.turn === undefined ? `${JSON.stringify(child.name)}: ${quote(clip(kept, MAX_NOTED_CHARS))}` : []
  })
  const lead = 'The user started these subagents of yours, with these tasks. Their results come to you.'
  return lines.length > 0 ? [lead, ...lines].join('\n') : undefined
}

async function addTask(templates: SubagentTemplates, result: Result): Promise<void> {
  const { child, turn, outcome } = result
  const kept = keptBy(child)
  if (!kept || (kept.turn ?? turn) !== turn) return
  const userTask = clip(kept, MAX_KEPT_CHARS)
  result.addFact('userTask', userTask, `The user started it, with the task ${quote(userTask)}.`)
  // A turn that was stopped or skipped has not answered the task.
  if (kept.turn === undefined && outcome !== 'stopped' && !child.skipped)
    await templates.setData(child.id, 'userTask', { ...userTask, turn })
}

export function briefParents(ctx: Context): void {
  const templates = ctx.subagentTemplates
  for (const hook of ['prepare', 'prepare-group'] as const) {
    ctx.effect(() =>
      templates.addListener(hook, 0, ({ request, data }) => {
        if (request.byUser && !request.groupId) data.userTask = clip({ task: request.prompt }, MAX_KEPT_CHARS)
      }),
    )
  }
  ctx.effect(() => templates.addListener('result', -90, result => addTask(templates, result)))
  keepNote(ctx, 'user_tasks', ({ id }) => noteOn(templates.childrenOf(id)))
}
