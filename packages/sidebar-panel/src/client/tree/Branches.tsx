import { formatTokens, useAction, useStore } from '@dsh-subagent-suite/kit/client'
import { Button, Confirm, Failure, IconButton, useDisclosure } from '@dsh-subagent-suite/kit/primitives'
import { type ReactNode, useMemo } from 'react'
import type { Row, Tree } from '../../protocol.ts'
import { useApp } from '../app.tsx'
import { call } from '../call.ts'
import { Guest, RowSlot, useUsage, type View } from '../slots.tsx'
import { Dot, StateLabel } from '../ui/state.tsx'
import { focusPanel } from './focus.ts'
import { ageOf, ancestryOf, type Branch, sessionsAbove } from './shape.ts'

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

function rowsBelow({ rows }: Tree, id: string): Row[] {
  const above = ancestryOf(rows)
  return rows.filter(row => above(row.id).some(each => each.id === id))
}

function ChildRow({ row, view }: { row: Row; view: View }): ReactNode {
  const { t, notes } = useApp()
  const { id, name, state, stoppable, group } = row
  const stopping = useAction()
  const deleting = useAction()
  const restoring = useAction()
  const confirming = useDisclosure()
  const going = confirming.isOpen ? [row, ...rowsBelow(view.tree, id)] : [row]
  const below = going.length - 1
  const isCurrent = id === view.currentId
  const focusName = (): void => focusPanel(`[data-child=${JSON.stringify(id)}]`)

  function stop(): void {
    stopping.run(() => call('stop', { childId: id }))
    focusName()
  }

  function restore(): void {
    restoring.run(() => call('restore', { childId: id }))
    focusName()
  }

  function remove(): void {
    confirming.close()
    const leavesChat = isCurrent || ancestryOf(view.tree.rows)(view.currentId).includes(row)
    const [parentId = view.tree.topId] = sessionsAbove(view.tree, id)
    deleting.run(async () => {
      const forAgent = await call('delete', { childId: id, recursive: below > 0 })
      if (forAgent.length > 0) notes.add({ topId: view.tree.topId, key: id, text: t('deleted', { name }), forAgent })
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
      <Dot state={state} hasFaults={Boolean(group?.failed)} />
      <button
        type="button"
        className="sas-name"
        data-child={id}
        title={name}
        aria-current={isCurrent ? 'page' : undefined}
        aria-disabled={state === 'archived' || undefined}
        aria-expanded={group && view.unfolded.includes(id)}
        // The second half of a double click on Delete lands on whichever row is then under the pointer.
        onClick={({ detail }) => detail < 2 && !deleting.pending && view.open(id)}
      >
        <bdi>{name}</bdi>
      </button>
      <span className="sas-row-end">
        <RowSlot name="rowBadge" row={row} view={view} />
        <StateLabel state={state} />
        <span className="sas-row-actions">
          <RowSlot name="rowActions" row={row} view={view} />
          {state === 'archived' && (
            <Button size="sm" aria-label={t('restoreChild', { name })} onClick={restore}>
              {t('unarchive')}
            </Button>
          )}
          {stoppable && <IconButton icon="StopFill" label={t('stopChild', { name })} onClick={stop} />}
          <IconButton icon="TrashOutline" label={t('deleteChild', { name })} onClick={confirming.open} />
        </span>
      </span>
      <RowSlot name="rowProgress" row={row} view={view} />
      <Facts row={row} view={view} />
      <RowSlot name="rowDetails" row={row} view={view} />
      {confirming.isOpen && (
        <Confirm
          question={t(below === 0 ? 'confirm.alone' : below === 1 ? 'confirm.one' : 'confirm.many', { count: below })}
          verb={t('delete')}
          onConfirm={remove}
          onCancel={confirming.close}
        >
          {going.map(each => (
            <RowSlot key={each.id} name="deleteWarning" row={each} view={view} />
          ))}
        </Confirm>
      )}
      <Failure>{deleting.failure ?? restoring.failure ?? (stoppable ? stopping.failure : undefined)}</Failure>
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
  const usage = useUsage(view)
  return (
    <>
      <span className="sas-facts sas-wrapping">
        <span className="sas-clip">{[templateId, model].filter(Boolean).join(' · ')}</span>
        <span>
          {usage ? (
            <Guest of={usage.of} View={usage.OfRow} props={{ row, treeData: usage.treeData }} />
          ) : (
            !group && `${t('tokens', { count: formatTokens(row.tokens) })} · `
          )}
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
