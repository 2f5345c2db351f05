import { type ReactNode, useMemo } from 'react'
import type { Row, Share, Tree } from '../../protocol.ts'
import { useApp, useStore } from '../app.tsx'
import { call } from '../call.ts'
import { useAction } from '../ui/action.ts'
import { Confirm, Dot, Failure, IconButton, StateLabel, useDisclosure } from '../ui/controls.tsx'
import { focusPanel } from './focus.ts'
import { Activity, Progress } from './Progress.tsx'
import { ageOf, ancestryOf, type Branch, formatTokens, sessionsAbove } from './shape.ts'
import { costText } from './Spending.tsx'
import { Worktree } from './Worktree.tsx'

export interface View {
  tree: Tree
  /** The session in the chat. */
  currentId: string
  now: number
  shares: ReadonlyMap<string, Share>
  unfolded: readonly string[]
  open(this: void, id: string): void
  /** Lists or hides the items of a batch. */
  fold(this: void, id: string): void
}

export function Branches({ branches, view }: { branches: Branch[]; view: View }): ReactNode {
  return (
    <ul className="sas-branches">
      {branches.map(branch => (
        <li key={branch.row.id}>
          <ChildRow row={branch.row} view={view} />
          {branch.branches.length > 0 && <Branches branches={branch.branches} view={view} />}
        </li>
      ))}
    </ul>
  )
}

function countBelow({ rows }: Tree, id: string): number {
  const above = ancestryOf(rows)
  return rows.filter(row => above(row.id).some(each => each.id === id)).length
}

function ChildRow({ row, view }: { row: Row; view: View }): ReactNode {
  const { t, notes } = useApp()
  const { id, name, state, stoppable, worktree, group, activity } = row
  const stopping = useAction()
  const deleting = useAction()
  const confirming = useDisclosure()
  const below = confirming.isOpen ? countBelow(view.tree, id) : 0
  const isCurrent = id === view.currentId

  function stop(): void {
    stopping.run(() => call('stop', { childId: id }))
    focusPanel(`[data-child=${JSON.stringify(id)}]`)
  }

  function remove(): void {
    confirming.close()
    const leavesChat = isCurrent || ancestryOf(view.tree.rows)(view.currentId).includes(row)
    const [parentId = view.tree.topId] = sessionsAbove(view.tree, id)
    deleting.run(async () => {
      const told = await call('delete', { childId: id, recursive: below > 0 })
      notes.set([...notes.getSnapshot(), ...told])
      if (leavesChat) view.open(parentId)
    })
  }

  return (
    <div
      className="sas-row"
      role="group"
      aria-label={name}
      aria-busy={stopping.pending || deleting.pending}
      data-tone={state}
      data-current={isCurrent || undefined}
    >
      <Dot state={state} />
      <button
        type="button"
        className="sas-name"
        data-child={id}
        title={name}
        aria-current={isCurrent ? 'page' : undefined}
        aria-expanded={group && view.unfolded.includes(id)}
        // The second half of a double click on Delete lands on whichever row is then under the pointer.
        onClick={({ detail }) => detail < 2 && !deleting.pending && (group ? view.fold(id) : view.open(id))}
      >
        <bdi>{name}</bdi>
      </button>
      <span className="sas-row-end">
        <StateLabel state={state} />
        <span className="sas-row-actions">
          {stoppable && <IconButton icon="StopFill" label={t('stopChild', { name })} onClick={stop} />}
          <IconButton icon="TrashOutline" label={t('deleteChild', { name })} onClick={confirming.open} />
        </span>
      </span>
      {group && <Progress {...group} />}
      {activity && state === 'working' && <Activity {...activity} />}
      <Facts row={row} view={view} />
      {worktree && <Worktree row={row} summary={worktree} />}
      {confirming.isOpen && (
        <Confirm
          question={t(below === 0 ? 'confirm.alone' : below === 1 ? 'confirm.one' : 'confirm.many', { count: below })}
          verb={t('delete')}
          onConfirm={remove}
          onCancel={confirming.close}
        />
      )}
      <Failure>{deleting.failure ?? (stoppable ? stopping.failure : undefined)}</Failure>
    </div>
  )
}

function Facts({ row, view }: { row: Row; view: View }): ReactNode {
  const { t, givenTitle } = useApp()
  const { id, name, templateId, model, createdAt, group } = row
  const title = useStore(useMemo(() => givenTitle(id), [givenTitle, id]))
  // Its parent still calls it by its name. DSH tidies a title's spaces, and cuts a long one.
  const isRenamed = title !== undefined && !name.replace(/\s+/g, ' ').trim().startsWith(title)
  const facts = isRenamed ? [{ label: t('renamed'), text: title }, ...row.facts] : row.facts
  const age = ageOf(view.now - createdAt)
  const share = view.shares.get(id)
  // The row's own count comes sooner, but a log misses some requests that the cost covers.
  const tokens = group ? share?.tokens : Math.max(row.tokens, share?.tokens ?? 0)
  const spent = [
    ...(tokens === undefined ? [] : [t('tokens', { count: formatTokens(tokens) })]),
    ...(share?.tokens ? [costText(t, share.cost)] : []),
  ]
  return (
    <>
      <span className="sas-facts sas-wrapping">
        <span className="sas-clip">{[templateId, model].filter(Boolean).join(' · ')}</span>
        <span>
          {spent.map(text => `${text} · `).join('')}
          <time dateTime={new Date(createdAt).toISOString()}>{t(`age.${age.unit}`, age)}</time>
        </span>
      </span>
      {facts.map(({ label, text }, at) => (
        <span key={at} className="sas-facts" title={text}>
          <bdi className="sas-clip">{`${label}: ${text}`}</bdi>
        </span>
      ))}
    </>
  )
}
