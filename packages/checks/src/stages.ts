// Shows where each child's check stands, in `list_subagents` and in the panel.
import type { Context } from '@deepseek-ai/cordis'
import { inBackground } from '@dsh-subagent-suite/kit/plugin'
import { servePanel } from '@dsh-subagent-suite/kit/web'
import type { Child, ChildFact } from '@dsh-subagent-suite/templates-core'
import { stageOf } from './policy.ts'
import { ID, type RowData } from './protocol.ts'
import { mergeVerdictOf, recordOf, setMergeVerdict, update } from './record.ts'
import { STAGES } from './wording.ts'

function ownCheckOf(child: Child | undefined): RowData['own'] {
  const [record, stage] = [recordOf(child), child && stageOf(child)]
  if (!record || !stage) return undefined
  const isSuspect = record.changedTests?.listed.some(({ duringRepair }) => duringRepair) === true
  return { command: record.command, stage, isSuspect }
}

function rowDataOf(child: Child | undefined): RowData | undefined {
  const [own, merge] = [ownCheckOf(child), mergeVerdictOf(child)]
  return (own ?? merge) && { own, merge }
}

function factsOf(child: Child | undefined): ChildFact[] {
  const stage = child && stageOf(child)
  return stage ? [{ label: 'check', text: STAGES[stage] }] : []
}

export function showStages(ctx: Context): void {
  const templates = ctx.subagentTemplates
  ctx.effect(() => templates.addFacts(factsOf))
  servePanel(ctx, {
    id: ID,
    rowData: id => rowDataOf(templates.child(id)),
    drawnFacts: id => factsOf(templates.child(id)),
  })
  // An earlier verdict says nothing of the work that begins now.
  ctx.on('subagent-templates/activity', (id, { kind }) => {
    if (kind !== 'step-start') return
    const child = templates.child(id)
    const what = `note that subagent ${id} is to be checked again`
    if (mergeVerdictOf(child)) inBackground(what, setMergeVerdict(templates, id, null))
    const stage = recordOf(child)?.stage ?? 'due'
    if (stage !== 'due' && stage !== 'repairing') inBackground(what, update(templates, id, { stage: 'due' }))
  })
}
