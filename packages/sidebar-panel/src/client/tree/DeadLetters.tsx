import { useAction } from '@dsh-subagent-suite/kit/client'
import { Button, Confirm, Failure, useDisclosure } from '@dsh-subagent-suite/kit/primitives'
import { type ReactNode, useState } from 'react'
import type { DeadLetter, Tree } from '../../protocol.ts'
import { useApp, useNames } from '../app.tsx'
import { call } from '../call.ts'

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
          <Letter key={letter.id} letter={letter} nameOf={nameOf} />
        ))}
      </ul>
    </div>
  )
}

function Letter({ letter, nameOf }: { letter: DeadLetter; nameOf: (id: string) => string | undefined }): ReactNode {
  const { t, tell } = useApp()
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
  const retry = (): void =>
    action.run(async () => {
      const outcome = await call('retry', { messageId })
      tell(t(`retry.${outcome}`, { name: to }))
    })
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
