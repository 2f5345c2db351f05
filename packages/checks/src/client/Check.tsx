import type { FactProps, RowProps } from '@dsh-subagent-suite/kit/client'
import type { ReactNode } from 'react'
import type { CheckFact, Failure, Stage } from '../api.ts'
import type { RowData } from '../protocol.ts'
import { useText } from './phrases.ts'

function Status({ stage }: { stage: Stage }): ReactNode {
  const t = useText()
  return (
    <span className="sas-check-status" data-stage={stage}>
      {t(`check.${stage}`)}
    </span>
  )
}

export function RowCheck({ rowData }: RowProps<RowData>): ReactNode {
  const t = useText()
  const { own, merge } = rowData ?? {}
  return (
    <>
      {own && (
        <span className="sas-facts sas-check-line">
          <Status stage={own.stage} />
          {own.isSuspect && <span className="sas-check-suspect">{t('check.suspect')}</span>}
          <code className="sas-clip">{own.command}</code>
        </span>
      )}
      {merge && (
        <span className="sas-facts sas-check-line">
          <span className="sas-check-status" data-stage={merge.status}>
            {t(`check.merge.${merge.status}`)}
          </span>
          <code className="sas-clip">{merge.command}</code>
        </span>
      )}
    </>
  )
}

function ChangedTests({ total, listed, incomplete }: CheckFact['changedTests']): ReactNode {
  const t = useText()
  return (
    <>
      {total > 0 && (
        <>
          <p>{t('check.changedTests')}</p>
          <ul>
            {listed.map(({ path, status, duringRepair }) => (
              <li key={path} className={duringRepair && 'sas-check-suspect'}>
                <code>{path}</code>{' '}
                {duringRepair ? t('check.duringRepair', { status: t(`check.${status}`) }) : t(`check.${status}`)}
              </li>
            ))}
            {total > listed.length && <li>{t('check.more', { count: total - listed.length })}</li>}
          </ul>
        </>
      )}
      {incomplete && <p>{t('check.incomplete')}</p>}
    </>
  )
}

/** On a result's card. It has a box of its own, which no text of the child's can draw. */
export function Verdict({ data }: FactProps<CheckFact>): ReactNode {
  const t = useText()
  const { command, status, rounds, failure, problem, gaveUp, failedBefore, changedTests } = data
  const tellEnd = ({ end }: Failure): string =>
    typeof end === 'number' ? t('check.exit', { code: end }) : t(`check.${end}`)
  const details = [
    status === 'unchecked' ? (problem ?? t('check.endedFirst')) : rounds > 1 && t('check.round', { rounds }),
    failure && tellEnd(failure),
    gaveUp && t('check.gaveUp'),
    failedBefore !== undefined && t(failedBefore ? 'check.failedBefore' : 'check.passedBefore'),
  ].filter(Boolean)
  return (
    <div className="sas-check" data-stage={status}>
      <p>
        <Status stage={status} /> <code>{command}</code>
      </p>
      {details.length > 0 && <p>{details.join(' · ')}</p>}
      <ChangedTests {...changedTests} />
      {failure?.output && (
        <details open>
          <summary>{t('check.output')}</summary>
          <pre>{failure.output}</pre>
        </details>
      )}
    </div>
  )
}
