// A section of the settings, and the entries of its list.
import { Button, Icon } from '@dsh-subagent-suite/host/primitives'
import { type ReactNode, useId, useState } from 'react'
import { useAction } from '../action.ts'
import { useKeptFocus } from '../keep-focus.ts'
import { usePanel, useStore } from '../panel.ts'
import { useSharedText } from '../wording.ts'
import { Confirm, Failure, IconButton, More, useDisclosure } from './buttons.tsx'

type EditorOf = (onDone: () => void) => ReactNode

interface SectionProps {
  title: string
  hint: string
  add?: { label: string; editKey: string; editor: EditorOf }
  children: ReactNode
}

export function Section({ title, hint, add, children }: SectionProps): ReactNode {
  const id = useId()
  const { edits } = usePanel()
  const adding = useDisclosure(useStore(edits).has(add?.editKey ?? ''))
  const ref = useKeptFocus<HTMLDivElement>()
  return (
    <div ref={ref} className="sas-section" role="group" aria-labelledby={id} tabIndex={-1}>
      <div className="sas-section-head">
        <div>
          <h3 id={id}>{title}</h3>
          <p className="sas-hint">{hint}</p>
        </div>
        {add && (
          <Button
            size="sm"
            variant="outline"
            icon={<Icon name="PlusOutline" />}
            aria-expanded={adding.isOpen}
            onClick={adding.open}
          >
            {add.label}
          </Button>
        )}
      </div>
      {adding.isOpen && add?.editor(adding.close)}
      {children}
    </div>
  )
}

/** There may be thousands of agent files, so a list shows only some at a time. */
export const ENTRIES_PER_PAGE = 20

export function PagedList<T>({
  items,
  draw,
}: {
  items: readonly T[]
  draw: (item: T, at: number) => ReactNode
}): ReactNode {
  const [shown, setShown] = useState(ENTRIES_PER_PAGE)
  return (
    <>
      <ul>{items.slice(0, shown).map(draw)}</ul>
      <More left={items.length - shown} onClick={() => setShown(shown * 5)} />
    </>
  )
}

interface EntryProps {
  name: string
  /** Its editor is open while the panel holds an edit under this key. */
  editKey: string
  /** What removing it would break. */
  warning?: string
  tags?: ReactNode
  editor?: EditorOf
  onEditing?: (isOpen: boolean) => void
  remove?: () => Promise<void>
  children: ReactNode
}

export function Entry({ name, editKey, warning, tags, editor, onEditing, remove, children }: EntryProps): ReactNode {
  const t = useSharedText()
  const { edits } = usePanel()
  const editing = useDisclosure(useStore(edits).has(editKey))
  const confirming = useDisclosure()
  const removing = useAction()
  function edit(): void {
    editing.open()
    onEditing?.(true)
  }
  function endEdit(): void {
    editing.close()
    onEditing?.(false)
  }
  function confirm(job: () => Promise<void>): void {
    confirming.close()
    // The edit goes first, or its form would take this for a removal made elsewhere.
    const unsaved = edits.getSnapshot().get(editKey)
    edits.set(new Map([...edits.getSnapshot()].filter(([key]) => key !== editKey)))
    if (editing.isOpen) endEdit()
    removing.run(() =>
      job().catch((error: unknown) => {
        if (unsaved) edits.set(new Map(edits.getSnapshot()).set(editKey, unsaved))
        throw error
      }),
    )
  }
  return (
    <li className="sas-entry">
      <div className="sas-entry-head">
        <bdi>{name}</bdi>
        {tags}
        <span className="sas-entry-actions">
          {editor && <IconButton icon="EditOutline" label={t('edit', { name })} onClick={edit} />}
          {remove && <IconButton icon="TrashOutline" label={t('removeNamed', { name })} onClick={confirming.open} />}
        </span>
      </div>
      {editing.isOpen && editor ? editor(endEdit) : children}
      {confirming.isOpen && remove && (
        <Confirm
          question={[t('confirm.remove', { name }), warning].filter(Boolean).join(' ')}
          verb={t('remove')}
          onConfirm={() => confirm(remove)}
          onCancel={confirming.close}
        />
      )}
      <Failure>{removing.failure}</Failure>
    </li>
  )
}
