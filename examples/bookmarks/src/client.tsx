// The browser half.
import type { Context } from '@deepseek-ai/cordis'
import { addViews, callsOf, defineWording, type RowProps, useAction } from '@dsh-subagent-suite/kit/client'
import { Failure, IconButton } from '@dsh-subagent-suite/kit/primitives'

const id = 'bookmarks'
const call = callsOf<{ remove(input: { childId: string }): void }>(id)
const useText = defineWording({
  en: {
    unmark: 'Remove bookmark',
    warning: '{name} is bookmarked.',
    title: 'Bookmark of {name}',
    read: 'Read bookmark',
  },
})

// A row is a grid, and its name's button covers whatever is not positioned.
const styles = `.bookmark { position: relative; grid-column: 2 / -1; display: flex; align-items: center; font-size: 12px }`

function Bookmark({ row, rowData: reason, openPage }: RowProps<string>) {
  const t = useText()
  const removing = useAction()
  if (reason === undefined) return null
  const remove = () => removing.run(() => call('remove', { childId: row.id }))
  return (
    <div className="bookmark">
      <bdi className="sas-clip">★ {reason}</bdi>
      <IconButton icon="ChevronDownOutline" label={t('read')} onClick={() => openPage('whole', row.id)} />
      <IconButton icon="CloseOutline" label={t('unmark')} onClick={remove} />
      <Failure>{removing.failure}</Failure>
    </div>
  )
}

function Whole({ row, rowData: reason }: RowProps<string>) {
  return (
    <>
      <h3>{useText()('title', { name: row.name })}</h3>
      <p>{reason}</p>
    </>
  )
}

function Warning({ row, rowData: reason }: RowProps<string>) {
  const t = useText()
  return reason !== undefined && <p>{t('warning', { name: row.name })}</p>
}

export function apply(ctx: Context): void {
  addViews<string>(ctx, {
    id,
    styles,
    rowDetails: Bookmark,
    deleteWarning: Warning,
    pages: [{ id: 'whole', title: { en: 'Bookmark' }, of: 'row', View: Whole }],
  })
}
