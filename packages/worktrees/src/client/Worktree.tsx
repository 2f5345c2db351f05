// A child's branch under its row. It opens to the changed files, their diffs and the buttons that merge and undo.
import { type Row, type RowProps, useAction, useLoaded } from '@dsh-subagent-suite/kit/client'
import { Button, Failure, Icon } from '@dsh-subagent-suite/kit/primitives'
import { type ReactNode, useCallback, useMemo, useState } from 'react'
import type { Summary } from '../api.ts'
import type { MergeAnswer } from '../protocol.ts'
import { Amount, Files, listOf } from './Files.tsx'
import { useText } from './phrases.ts'
import { useCall } from './refusals.ts'

export function Worktree({ row, rowData: summary }: RowProps<Summary>): ReactNode {
  const t = useText()
  const [isOpen, setOpen] = useState(false)
  if (!summary) return null
  const { branch, unmerged, aside, undoable } = summary
  const settled = aside ? 'worktree.aside' : undoable ? 'worktree.allMerged' : 'worktree.clean'
  return (
    <div className="sas-worktree">
      <button type="button" aria-expanded={isOpen} title={branch} onClick={() => setOpen(!isOpen)}>
        <Icon name="BranchOutline" size={12} />
        <span className="sas-clip">{branch}</span>
        {unmerged && (unmerged.files > 0 ? <Amount {...unmerged} /> : <span>{t(settled)}</span>)}
        <Icon name="ChevronDownOutline" size={12} />
      </button>
      {isOpen && <Work row={row} summary={summary} />}
    </div>
  )
}

function Work({ row, summary }: { row: Row; summary: Summary }): ReactNode {
  const { unmerged, aside, undoable } = summary
  const { id: childId, busy } = row
  const t = useText()
  const call = useCall()
  const work = useMemo(() => ({ childId }), [childId])
  const load = useCallback(() => call('changedFiles', work), [call, work])
  const { value: files, failure } = useLoaded(load, JSON.stringify([row.state, unmerged]))
  const [answer, setAnswer] = useState<MergeAnswer>()
  const [undone, setUndone] = useState<{ ref?: string }>()
  const action = useAction()
  const inConflict = answer !== undefined && answer.conflicts.length > 0

  function run(job: () => Promise<void>): void {
    setAnswer(undefined)
    setUndone(undefined)
    action.run(job)
  }
  const merge = (commit: boolean): void => run(async () => setAnswer(await call('merge', { childId, commit })))
  const undo = (): void => run(async () => setUndone(await call('undoMerge', { childId })))
  const resolve = (): void => action.run(() => call('resolve', { childId }).then(() => setAnswer(undefined)))
  const cannotMerge = busy || !files?.length

  return (
    <div className="sas-work" aria-busy={action.pending}>
      <Files work={work} files={files} />
      {aside && <p>{t('worktree.asideHow')}</p>}
      <p role="status">
        {answer && !inConflict && t('worktree.merged')}
        {answer && answer.commits > 0 && ` ${t('worktree.committed', { count: answer.commits })}`}
        {answer && answer.kept.length > 0 && ` ${t('worktree.kept', { files: listOf(answer.kept) })}`}
        {answer && answer.ignored.length > 0 && ` ${t('worktree.ignored', { files: listOf(answer.ignored) })}`}
        {undone && t('worktree.undone')}
        {undone?.ref && ` ${t('worktree.saved')}`}
      </p>
      <Failure>{inConflict ? t('worktree.conflict', { files: listOf(answer.conflicts) }) : undefined}</Failure>
      <Failure>{action.failure ?? failure}</Failure>
      <div className="sas-buttons">
        {inConflict && (
          <Button size="sm" variant="outline" onClick={resolve}>
            {t('worktree.resolve')}
          </Button>
        )}
        {undoable && (
          <Button size="sm" variant="outline" onClick={undo}>
            {t('worktree.undo')}
          </Button>
        )}
        <Button size="sm" variant="outline" disabled={cannotMerge} onClick={() => merge(true)}>
          {t('worktree.commit')}
        </Button>
        <Button size="sm" variant="outline" disabled={cannotMerge} onClick={() => merge(false)}>
          {t('worktree.merge')}
        </Button>
      </div>
    </div>
  )
}

/** Under Delete's question. The summary may be out of date, so the checkout is read again. */
export function UnmergedWarning({ row, rowData: summary }: RowProps<Summary>): ReactNode {
  const t = useText()
  const call = useCall()
  const isKnown = !summary || !!summary.unmerged?.files || !!summary.aside
  const load = useCallback(
    async () => (isKnown ? [] : call('changedFiles', { childId: row.id })),
    [call, isKnown, row.id],
  )
  const { value: files } = useLoaded(load)
  if (!summary || (!isKnown && files?.length === 0 && !row.busy)) return null
  const phrase = isKnown || files?.length ? 'worktree.willSave' : 'worktree.maySave'
  return <p className="sas-note">{t(phrase, { name: row.name })}</p>
}
