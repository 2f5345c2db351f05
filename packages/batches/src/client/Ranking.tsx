import { formatTokens } from '@dsh-subagent-suite/kit/client'
import type { ReactNode } from 'react'
import type { Attempt } from '../api.ts'
import { formatCost } from './cost.ts'
import { useText } from './phrases.ts'

function Place({ name, verdict, changedTests, files, added, removed, dollars, atLeast, tokens }: Attempt): ReactNode {
  const t = useText()
  const details = [
    changedTests && t('rank.changedTests'),
    files === 0 ? t('rank.noChanges') : `+${added} −${removed}`,
    dollars ? formatCost(dollars, atLeast) : t('tokens', { count: formatTokens(tokens) }),
  ].filter(Boolean)
  return (
    <li>
      <bdi>{name}</bdi> <b data-tone={verdict}>{t(`check.${verdict}`)}</b> · {details.join(' · ')}
    </li>
  )
}

/** Best of N, on the card of a batch's result. */
export function Ranking({ attempts }: { attempts: readonly Attempt[] }): ReactNode {
  return (
    <>
      <p>{useText()('rank.title')}</p>
      <ol className="sas-ranking">
        {attempts.map(attempt => (
          <Place key={attempt.number} {...attempt} />
        ))}
      </ol>
    </>
  )
}
