import { useAction } from '@dsh-subagent-suite/kit/client'
import { Button, Confirm, Failure, useDisclosure } from '@dsh-subagent-suite/kit/primitives'
import { type ReactNode, useState } from 'react'
import type { DeadLetter, RetryOutcome, Tree } from '../../protocol.ts'
import { useApp, useNames } from '../app.tsx'
import { call } from '../call.ts'

const QUOTED_CHARS = 40

export function DeadLetters({ tree }: { tree: Tree }): ReactNode {
  const { t } = useApp()
  const nameOf = useNames(tree)
  if (tree.deadLetters.length === 0) return null
  return (
    <div className="sas-dead" role="group" aria-label={t('dead.title')}>
      <h3>{t('dead.title')}</h3>
      <p>{t('dead.why')}</p>
      <ul>
        {tree.deadLetters.map(letter => (
          <Letter key={letter.id} letter={letter} topId={tree.topId} nameOf={nameOf} />
        ))}
      </ul>
    </div>
  )
}

interface LetterProps {
  letter: DeadLetter
  topId: string
  nameOf: (id: string) => string | undefined
}

function Letter({ letter, topId, nameOf }: LetterProps): ReactNode {
  const { t, notes } = useApp()
  const [whole, setWhole] = useState<string>()
  const reading = useAction()
  const action = useAction()
  const confirming = useDisclosure()
  const messageId = letter.id
  const from = nameOf(letter.from) ?? letter.senderName ?? t('otherSession')
  const to = nameOf(letter.to) ?? t('otherSession')
  const read = (): void => reading.run(async () => setWhole(await call('letter', { messageId })))
  const drop = (): void => action.run(() => call('drop', { messageId }))
  // The letter leaves the list as the retry begins, so its outcome is told above the tree.
  function retry(): void {
    const line = letter.excerpt.replace(/\s+/g, ' ').trim()
    const start = line.length > QUOTED_CHARS ? `${line.slice(0, QUOTED_CHARS).toWellFormed()}…` : line
    const tell = (outcome: RetryOutcome | 'sending'): void =>
      notes.add({ topId, key: 'retry', text: t(`retry.${outcome}`, { from, to, start }) })
    action.run(async () => {
      tell('sending')
      const outcome = await call('retry', { messageId }).catch((error: unknown) => {
        tell('failed')
        throw error
      })
      tell(outcome)
    })
  }
  return (
    <li>
      <strong>
        <bdi className="sas-clip">{from}</bdi> → <bdi className="sas-clip">{to}</bdi>
      </strong>
      {whole === undefined ? (
        <p className="sas-excerpt">{letter.excerpt}</p>
      ) : (
        <p className="sas-whole" tabIndex={0}>
          {whole}
        </p>
      )}
      <div className="sas-buttons">
        <Button size="sm" onClick={whole === undefined ? read : () => setWhole(undefined)}>
          {t(whole === undefined ? 'showMore' : 'showLess')}
        </Button>
        <Button size="sm" onClick={confirming.open}>
          {t('drop')}
        </Button>
        <Button size="sm" variant="outline" onClick={retry}>
          {t('retry')}
        </Button>
      </div>
      {confirming.isOpen && (
        <Confirm question={t('confirm.drop')} verb={t('drop')} onConfirm={drop} onCancel={confirming.close} />
      )}
      <Failure>{action.failure ?? reading.failure}</Failure>
    </li>
  )
}
