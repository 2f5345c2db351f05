// What other plugins add to the panel. One that throws spoils nothing of another's.
import { contained, messageOf } from '@dsh-subagent-suite/kit/plugin'
import type { PanelPlugin } from '@dsh-subagent-suite/kit/web'
import type { ChildFact } from '@dsh-subagent-suite/templates-core'
import type { TreeData } from './protocol.ts'

export class Plugins extends Set<PanelPlugin> {
  rowData(childId: string): Record<string, unknown> {
    const data: Record<string, unknown> = {}
    for (const { id, rowData } of this)
      contained(`read the row data of ${id}`, () => void (data[id] = rowData?.(childId)))
    return data
  }

  async treeData(topId: string): Promise<TreeData> {
    const data: TreeData = {}
    async function ask({ id, treeData }: PanelPlugin): Promise<void> {
      try {
        data[id] = { value: await treeData?.(topId) }
      } catch (error) {
        data[id] = { failure: messageOf(error) }
      }
    }
    await Promise.all([...this].map(ask))
    return data
  }

  /** Leaves out one fact for each that a view draws, so another plugin's fact with the same label stays. */
  undrawn(childId: string, facts: readonly ChildFact[]): ChildFact[] {
    const left = [...facts]
    for (const { id, drawnFacts } of this) {
      contained(`read the drawn facts of ${id}`, () => {
        for (const { label, text } of drawnFacts?.(childId) ?? []) {
          const at = left.findIndex(fact => fact.label === label && fact.text === text)
          if (at >= 0) left.splice(at, 1)
        }
      })
    }
    return left
  }

  keep(childId: string): boolean {
    try {
      return [...this].some(({ keeps }) => keeps?.(childId))
    } catch {
      return true
    }
  }

  async refresh(childId: string): Promise<void> {
    for (const { refresh } of this) await refresh?.(childId)
  }
}
