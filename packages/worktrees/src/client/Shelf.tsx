// The work of deleted children, above the tree: what can be restored, and what was merged and can be undone.
import { localize, type TreeProps, useAction, useLoaded, usePanel } from '@dsh-subagent-suite/kit/client'
import { Button, Confirm, Failure, More, useDisclosure } from '@dsh-subagent-suite/kit/primitives'
import { type ReactNode, useCallback, useMemo, useState } from 'react'
import type { Shelved } from '../protocol.ts'
import { Files, listOf } from './Files.tsx'
import { useText } from './phrases.ts'
import { useCall } from './refusals.ts'

const PAGE = 20

export function Shelf({ tree: { topId }, treeData: version }: TreeProps<string>): ReactNode {
  return version && <List topId={topId} version={version} />
}

function List({ topId, version }: { topId: string; version: string }): ReactNode {
  const t = useText()
  const call = useCall()
  const [isOpen, setOpen] = useState(false)
  const [shown, setShown] = useState(PAGE)
  const [done, setDone] = useState<string>()
  // The agent or the user's own git may have changed the refs, so opening the list reads them again.
  const load = useCallback(() => call('shelf', { sessionId: topId }), [call, topId])
  const { value: entries = [], failure } = useLoaded(load, `${version} ${isOpen}`)
  if (entries.length === 0 && !isOpen) return null
  const unsaved = entries.filter(({ kind }) => kind === 'unsaved').length
  return (
    <details
      className="sas-shelf"
      onToggle={event => event.target === event.currentTarget && setOpen(event.currentTarget.open)}
    >
      <summary>
        {t('shelf.title', { count: entries.length - unsaved })}
        {unsaved > 0 && <span className="sas-failure"> · {t('shelf.unsavedCount', { count: unsaved })}</span>}
      </summary>
      <p className="sas-hint">{t('shelf.about')}</p>
      <p role="status">{done}</p>
      <Failure>{failure}</Failure>
      <ul>
        {entries
          .slice(0, shown)
          .map(entry =>
            entry.kind === 'unsaved' ? (
              <Unsaved key={entry.ref} entry={entry} />
            ) : (
              <Entry key={entry.ref} topId={topId} entry={entry} onDone={setDone} />
            ),
          )}
      </ul>
      <More left={entries.length - shown} onClick={() => setShown(shown + PAGE)} />
    </details>
  )
}

function Unsaved({ entry: { ref, name, subject } }: { entry: Shelved }): ReactNode {
  const t = useText()
  return (
    <li>
      <div role="group" aria-label={`${name}: ${t('shelf.unsaved')}`} className="sas-work">
        <p>{t('shelf.unsavedHow', { name })}</p>
        <code>{ref}</code>
        <p className="sas-hint">{subject}</p>
      </div>
    </li>
  )
}

function Entry({
  topId,
  entry,
  onDone,
}: {
  topId: string
  entry: Shelved
  onDone: (text?: string) => void
}): ReactNode {
  const t = useText()
  const call = useCall()
  const locale = localize(usePanel(), { en: 'en', zh: 'zh' })
  const { ref, kind, name, subject, into, at } = entry
  const work = useMemo(() => ({ sessionId: topId, ref }), [topId, ref])
  const [isOpen, setOpen] = useState(false)
  const [clash, setClash] = useState<{ conflicts: string[]; command: string }>()
  const action = useAction()
  const confirming = useDisclosure()

  function run(job: () => Promise<string | undefined>): void {
    setClash(undefined)
    onDone(undefined)
    action.run(async () => onDone(await job()))
  }
  const restore = (): void =>
    run(async () => {
      const answer = await call('restore', work)
      if (answer.conflicts.length === 0) return t('deed.restored', { name })
      return void setClash(answer)
    })
  const undo = (): void => run(() => call('undoMerge', work).then(() => t('deed.undone', { name })))
  function discard(): void {
    confirming.close()
    run(() => call('discard', work).then(() => t('shelf.discarded', { name })))
  }

  return (
    <li>
      <div role="group" aria-label={`${name}: ${t(`shelf.${kind}`)}`} aria-busy={action.pending} className="sas-work">
        <p>
          <strong>
            <bdi>{name}</bdi>
          </strong>{' '}
          {into === undefined ? t(`shelf.${kind}`) : t('shelf.mergedInto', { name: into })}{' '}
          {subject && <bdi>“{subject}”</bdi>}
        </p>
        <p className="sas-hint">{new Date(at).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' })}</p>
        {kind === 'ignored' && <code>{ref}</code>}
        {isOpen && <Changes work={work} />}
        <Failure>{clash && t('worktree.conflict', { files: listOf(clash.conflicts) })}</Failure>
        {clash && (
          <p>
            {t('shelf.byHand')} <code>{clash.command}</code>
          </p>
        )}
        <Failure>{action.failure}</Failure>
        <div className="sas-buttons">
          {kind !== 'ignored' && (
            <Button size="sm" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
              {t('shelf.files')}
            </Button>
          )}
          {kind !== 'merged' && (
            <Button size="sm" variant="outline" onClick={confirming.open}>
              {t('shelf.discard')}
            </Button>
          )}
          {kind !== 'ignored' && (
            <Button size="sm" variant="outline" onClick={kind === 'merged' ? undo : restore}>
              {t(kind === 'merged' ? 'worktree.undo' : 'shelf.restore')}
            </Button>
          )}
        </div>
        {confirming.isOpen && (
          <Confirm
            question={t('shelf.confirm')}
            verb={t('shelf.discard')}
            onConfirm={discard}
            onCancel={confirming.close}
          />
        )}
      </div>
    </li>
  )
}

function Changes({ work }: { work: { sessionId: string; ref: string } }): ReactNode {
  const call = useCall()
  const { value, failure } = useLoaded(useCallback(() => call('changedFiles', work), [call, work]))
  return (
    <>
      <code>{work.ref}</code>
      <Files work={work} files={value} />
      <Failure>{failure}</Failure>
    </>
  )
}
