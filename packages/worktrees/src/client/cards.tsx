// What the chat says of worktrees.
import type { FactProps } from '@dsh-subagent-suite/kit/client'
import type { ReactNode } from 'react'
import type { WorktreeFact } from '../api.ts'
import type { Deed } from '../protocol.ts'
import { Amount } from './Files.tsx'
import { useText } from './phrases.ts'

export function Changed({ data: { totals, aside } }: FactProps<WorktreeFact>): ReactNode {
  const t = useText()
  return (
    <p className="sas-aside">
      {t('card.worktree')} {totals.files > 0 ? <Amount {...totals} /> : t('worktree.clean')}
      {!!aside?.length && ` · ${t('worktree.aside')}`}
    </p>
  )
}

export function Done({ data: { did, name } }: FactProps<Deed>): ReactNode {
  return <p className="sas-aside">{useText()(`deed.${did}`, { name })}</p>
}
