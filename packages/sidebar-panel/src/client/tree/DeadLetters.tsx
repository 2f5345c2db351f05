import { Button } from '@dsh-subagent-suite/host/primitives'
import type { ReactNode } from 'react'
import type { DeadLetter, Tree } from '../../protocol.ts'
import { useApp, useNames } from '../app.tsx'
import { call } from '../call.ts'
import { useAction } from '../ui/action.ts'
import { Confirm, Failure, useDisclosure } from '../ui/controls.tsx'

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
          <Letter key={letter.id} letter={letter} nameOf={id => nameOf(id) ?? t('otherSession')} />
        ))}
      </ul>
    </div>
  )
}

function Letter({ letter, nameOf }: { letter: DeadLetter; nameOf: (id: string) => string }): ReactNode {
  const { t } = useApp()
  const action = useAction()
  const confirming = useDisclosure()
  const run = (name: 'retry' | 'drop') => (): void => action.run(() => call(name, { messageId: letter.id }))
  return (
    <li>
      <strong>
        <bdi className="sas-clip">{nameOf(letter.from)}</bdi> → <bdi className="sas-clip">{nameOf(letter.to)}</bdi>
      </strong>
      <p className="sas-excerpt">{letter.excerpt}</p>
      <div className="sas-buttons">
        <Button size="sm" onClick={confirming.open}>
          {t('drop')}
        </Button>
        <Button size="sm" variant="outline" onClick={run('retry')}>
          {t('retry')}
        </Button>
      </div>
      {confirming.isOpen && (
        <Confirm question={t('confirm.drop')} verb={t('drop')} onConfirm={run('drop')} onCancel={confirming.close} />
      )}
      <Failure>{action.failure}</Failure>
    </li>
  )
}
