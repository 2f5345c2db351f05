// A child's branch under its row. It opens to the changed files, their diffs and the buttons that merge and undo.
import { callsOf, type Row, type RowProps, useAction, useLoaded } from '@dsh-subagent-suite/kit/client'
import { Button, Failure, Icon } from '@dsh-subagent-suite/kit/primitives'
import { type ReactNode, useCallback, useState } from 'react'
import type { FileChange, Summary } from '../api.ts'
import { type Calls, ID, type MergeAnswer } from '../protocol.ts'
import { diffLines } from './diff.ts'
import { useText } from './phrases.ts'

const MAX_FILES = 200

const call = callsOf<Calls>(ID)

const Lines = ({ added, removed }: { added: number; removed: number }): ReactNode => (
  <span className="sas-lines">
    <span data-line="added">+{added}</span> <span data-line="removed">−{removed}</span>
  </span>
)

export function Worktree({ row, rowData: summary }: RowProps<Summary>): ReactNode {
  const t = useText()
  const [isOpen, setOpen] = useState(false)
  if (!summary) return null
  const { branch, unmerged } = summary
  return (
    <div className="sas-worktree">
      <button type="button" aria-expanded={isOpen} title={branch} onClick={() => setOpen(!isOpen)}>
        <Icon name="BranchOutline" size={12} />
        <span className="sas-clip">{branch}</span>
        {unmerged && (unmerged.files > 0 ? <Lines {...unmerged} /> : <span>{t('worktree.clean')}</span>)}
        <Icon name="ChevronDownOutline" size={12} />
      </button>
      {isOpen && <Work row={row} undoable={summary.undoable} version={JSON.stringify([row.state, unmerged])} />}
    </div>
  )
}

function Work(props: { row: Row; undoable?: boolean; version: string }): ReactNode {
  const { row, undoable, version } = props
  const { id: childId, busy } = row
  const t = useText()
  const load = useCallback(() => call('changedFiles', { childId }), [childId])
  const { value: files, failure } = useLoaded(load, version)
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
      <ul>
        {files?.slice(0, MAX_FILES).map(file => (
          <File key={file.path} childId={childId} file={file} />
        ))}
      </ul>
      {files && files.length > MAX_FILES && <p>{t('worktree.more', { count: files.length - MAX_FILES })}</p>}
      <p role="status">
        {answer && !inConflict && t('worktree.merged')}
        {answer && answer.commits > 0 && ` ${t('worktree.committed', { count: answer.commits })}`}
        {answer && answer.kept.length > 0 && ` ${t('worktree.kept', { files: listOf(answer.kept) })}`}
        {answer && answer.ignored.length > 0 && ` ${t('worktree.ignored', { files: listOf(answer.ignored) })}`}
        {undone && t('worktree.undone')}
        {undone?.ref && ` ${t('worktree.saved', { ref: undone.ref })}`}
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

const listOf = (paths: readonly string[]): string => paths.slice(0, 10).join(', ') + (paths.length > 10 ? ', …' : '')

function File({ childId, file }: { childId: string; file: FileChange }): ReactNode {
  const t = useText()
  const [isOpen, setOpen] = useState(false)
  const name = file.from ? `${file.from} → ${file.path}` : file.path
  return (
    <li>
      <button type="button" aria-expanded={isOpen} title={name} onClick={() => setOpen(!isOpen)}>
        <bdi className="sas-clip" data-status={file.status}>
          {name}
        </bdi>
        {file.binary ? <span>{t('worktree.binary')}</span> : <Lines {...file} />}
      </button>
      {isOpen && <Diff childId={childId} file={file} />}
    </li>
  )
}

function Diff({ childId, file }: { childId: string; file: FileChange }): ReactNode {
  const t = useText()
  const { path, from } = file
  const load = useCallback(() => call('diff', { childId, path, from }), [childId, path, from])
  const { value, failure } = useLoaded(load, file)
  if (!value) return <Failure>{failure}</Failure>
  return (
    <pre className="sas-diff" role="group" aria-label={t('worktree.diff', { path })} tabIndex={0}>
      {diffLines(value.text).map(({ kind, text }, index) => (
        <span key={index} data-line={kind}>
          {text}
        </span>
      ))}
      {value.cut && <span data-line="remark">{t('worktree.cut')}</span>}
    </pre>
  )
}
