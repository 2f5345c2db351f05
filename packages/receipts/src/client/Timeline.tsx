// A bar for each child, on one axis of time.
import {
  formatDuration,
  type Loaded,
  type Row,
  type RowsProps,
  useLoaded,
  useNow,
  useOffline,
} from '@dsh-subagent-suite/kit/client'
import { Failure, More } from '@dsh-subagent-suite/kit/primitives'
import { type ReactNode, useCallback, useState } from 'react'
import type { Cost, MemberReceipt, Span } from '../api.ts'
import { sumOf } from '../entries.ts'
import type { TreeSpending } from '../protocol.ts'
import { axisOf } from './axis.ts'
import { call } from './call.ts'
import { useText } from './phrases.ts'
import { costText } from './Spending.tsx'

const PAGE = 100
const PHASES = ['queued', 'working', 'waiting'] as const

function highest<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  const [first, second] = items.toSorted((a, b) => measure(b) - measure(a))
  return first && second && measure(first) > measure(second) ? first : undefined
}

interface Subject {
  id: string
  name: string
  spans: Span[]
  cost?: Cost
  /** Absent for a member that its group is done with, whose session is archived. */
  row?: Row
}

/** The members of unfolded groups that have no row any more, by group. */
function useFormerMembers({ tree, unfolded, treeData }: RowsProps<TreeSpending>): Loaded<Map<string, Subject[]>> {
  const load = useCallback(
    async () =>
      new Map(await Promise.all(unfolded.map(async groupId => [groupId, await call('members', { groupId })] as const))),
    [unfolded],
  )
  const { value = [], failure } = useLoaded(load, treeData)
  const subjectOf = ({ tokens, cost, ...member }: MemberReceipt): Subject => ({
    ...member,
    cost: sumOf(tokens) > 0 ? cost : undefined,
  })
  const listed = new Set(tree.rows.map(({ id }) => id))
  return {
    value: new Map(
      [...value].map(([id, members]) => [id, members.filter(each => !listed.has(each.id)).map(subjectOf)]),
    ),
    failure,
  }
}

/** Leaves out what a group's figures already include. */
function outsideGroups(rows: readonly Row[]): Row[] {
  const covering = new Set<string>()
  for (const { id, parentId, group } of rows) if (group || covering.has(parentId)) covering.add(id)
  return rows.filter(({ parentId }) => !covering.has(parentId))
}

export function Timeline(props: RowsProps<TreeSpending>): ReactNode {
  const { tree, shown, treeData, currentId, unfolded, open } = props
  const t = useText()
  const now = useNow(!useOffline() && tree.rows.some(row => row.busy) ? 1000 : undefined)
  const former = useFormerMembers(props)
  const [membersShown, setMembersShown] = useState(PAGE)
  const lengthOf = ({ from, to = now }: Span): number => to - from
  const timesOf = ({ spans }: Subject): number[] =>
    PHASES.map(phase => spans.reduce((sum, span) => sum + (span.phase === phase ? lengthOf(span) : 0), 0))
  const msOf = (subject: Subject): number =>
    timesOf(subject)
      .slice(1)
      .reduce((a, b) => a + b)
  function subjectOf(row: Row): Subject {
    const share = treeData?.shares[row.id]
    return { id: row.id, name: row.name, row, spans: share?.spans ?? [], cost: share?.tokens ? share.cost : undefined }
  }
  const membersOf = ({ id }: Row): Subject[] => (unfolded.includes(id) && former.value?.get(id)) || []

  // These two are of the whole tree, and are drawn whatever the filters hide.
  const rivals = outsideGroups(tree.rows).map(subjectOf)
  const slowest = highest(rivals, msOf)
  const costliest = highest(rivals, ({ cost }) => cost?.dollars ?? 0)
  const wanted = new Set([...shown, slowest?.row, costliest?.row])
  const rows = tree.rows.filter(row => wanted.has(row))
  const subjects = rows.flatMap(row => [subjectOf(row), ...membersOf(row).slice(0, membersShown)])
  const membersLeft = rows.reduce((sum, row) => sum + Math.max(0, membersOf(row).length - membersShown), 0)
  const { length, placeOf } = axisOf(
    [...rivals, ...subjects].flatMap(({ spans }) => spans),
    now,
  )
  const percent = (ms: number): string => `${(100 * ms) / (length || 1)}%`
  return (
    <div className="sas-timeline">
      <p className="sas-legend">
        {PHASES.map(phase => (
          <span key={phase}>
            <i data-phase={phase} /> {t(`phase.${phase}`)}
          </span>
        ))}
        <span>{t('timeline.length', { time: formatDuration(length) })}</span>
      </p>
      <ul>
        {subjects.map(subject => {
          const { id, name, row, spans, cost } = subject
          const times = timesOf(subject)
          const described = PHASES.map((phase, at) => `${t(`phase.${phase}`)} ${formatDuration(times[at] ?? 0)}`).join(
            ', ',
          )
          return (
            <li key={id} className="sas-row" data-current={id === currentId || undefined}>
              {row ? (
                <button
                  type="button"
                  className="sas-name"
                  title={described}
                  aria-current={id === currentId ? 'page' : undefined}
                  aria-expanded={row.group && unfolded.includes(id)}
                  onClick={() => open(id)}
                >
                  <bdi>{name}</bdi>
                </button>
              ) : (
                <bdi className="sas-former" title={described}>
                  {name}
                </bdi>
              )}
              <span className="sas-facts">
                {id === slowest?.id && <b>{t('timeline.slowest')}</b>}
                {id === costliest?.id && <b>{t('timeline.costliest')}</b>}
                {[formatDuration(msOf(subject)), cost && costText(t, cost)].filter(Boolean).join(' · ')}
              </span>
              <span className="sas-track" role="img" aria-label={described}>
                {spans.map((span, at) => (
                  <i
                    key={at}
                    data-phase={span.phase}
                    style={{ left: percent(placeOf(span)), width: percent(lengthOf(span)) }}
                  />
                ))}
              </span>
            </li>
          )
        })}
      </ul>
      <More left={membersLeft} onClick={() => setMembersShown(membersShown + PAGE)} />
      <Failure>{former.failure}</Failure>
    </div>
  )
}
