// The server half of the views in the panel.
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@dsh-subagent-suite/delivery-channel'
import { readLogEvents } from '@dsh-subagent-suite/kit/log'
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import { isMissing } from '@dsh-subagent-suite/kit/storage'
import { type CallHandler, textIn } from '@dsh-subagent-suite/kit/web'
import type { Cost, MemberReceipt } from '@dsh-subagent-suite/receipts'
import { nameOfItem, numberOfItem, textOf } from './items.ts'
import { type Calls, type Details, ID, type Selection, type Table } from './protocol.ts'
import type { Runner } from './runner.ts'
import { exportOf, type Item, type Sheet, tableOf } from './table.ts'
import { stepsIn } from './transcript.ts'

/** It stands below the task of an item that starts anew, and is all that an unfinished one is sent. */
const GO_ON = 'Go on with your task.'

type Input = Record<string, unknown>

/** An item that ran several times has a receipt for each run. */
function spentIn(runs: readonly MemberReceipt[]): { tokens: number; cost: Cost } {
  const priced = runs.flatMap(({ cost }) => cost.dollars ?? [])
  return {
    tokens: runs.flatMap(({ tokens }) => Object.values<number>({ ...tokens })).reduce((a, b) => a + b, 0),
    cost: {
      dollars: priced.length > 0 ? priced.reduce((a, b) => a + b) : undefined,
      atLeast: runs.some(({ cost }) => cost.atLeast),
    },
  }
}

/** The id names a folder. */
function batchIdIn(input: Input): string {
  const id = textIn(input, 'batchId')
  if (!/^[\w-]+$/.test(id)) throw new HarnessError('Give "batchId" as the id of a batch.', 'bad-request')
  return id
}

export function callsOf(ctx: Context, runner: Runner): Record<keyof Calls, CallHandler> {
  const templates = ctx.subagentTemplates

  async function sheetOf(id: string): Promise<Sheet> {
    const [{ name, rows, fields }, receipts = []] = await Promise.all([
      runner.read(id),
      ctx.get('subagentReceipts')?.membersOf(id),
    ])
    const runs = Map.groupBy(receipts, receipt => numberOfItem(receipt.name))
    const members = new Map(templates.childrenOf(id).map(member => [numberOfItem(member.name), member]))
    const items = rows.map((row): Item => {
      const { number, item } = row
      const member = members.get(number)
      const now =
        member && member.state !== 'idle' && member.state !== 'ended'
          ? { number, item, outcome: member.state, sessionId: member.id, tokens: member.tokens }
          : row
      const spent = spentIn(runs.get(number) ?? [])
      return { name: nameOfItem(name, number), ...now, ...(spent.tokens > 0 && spent) }
    })
    return { items, declared: fields }
  }

  async function itemIn(input: Input): Promise<Item> {
    const item = (await sheetOf(batchIdIn(input))).items.find(({ number }) => number === input.number)
    if (!item) throw new HarnessError('Give "number" as that of an item.', 'bad-request')
    return item
  }

  return {
    async table(input): Promise<Table | null> {
      const id = batchIdIn(input)
      // Read before the items, so that the last answer of a page that polls while it is busy has them all.
      const batch = templates.child(id)
      const sheet = await sheetOf(id).catch((error: unknown) => (isMissing(error) ? undefined : Promise.reject(error)))
      const state = batch ? (batch.busy ? 'busy' : 'idle') : 'deleted'
      return sheet ? { state, ...tableOf(sheet, input as Selection, Number(input.limit)) } : null
    },
    async details(input): Promise<Details> {
      const { item, text = '', facts, sessionId } = await itemIn(input)
      const child = templates.child(sessionId ?? '')
      return { item: textOf(item), text, check: facts?.check, sessionId, canOpen: !!child && !child.archived }
    },
    async transcript(input) {
      const { sessionId } = await itemIn(input)
      const events = sessionId && (await readLogEvents(ctx, sessionId))
      return events ? stepsIn(events) : null
    },
    exportItems: async input =>
      exportOf(await sheetOf(batchIdIn(input)), input as Selection, input.format === 'csv' ? 'csv' : 'json'),
    async runAgain(input) {
      const id = batchIdIn(input)
      const batch = templates.child(id)
      // A second click, or one in another tab, must not message the items that are at work.
      if (!batch?.group || batch.busy) return
      if ((await runner.read(id)).rows.every(({ outcome }) => outcome === 'answered')) return
      if (templates.spentBudgetOf(id)) throw new HarnessError('This tree has spent its limit.', 'limit')
      if (templates.isStopped(batch.parentId)) throw new HarnessError('Its parent is stopped.', 'parent-stopped')
      await templates.message(id, GO_ON, undefined, { queue: true })
      const text = `The user has run the unanswered items of ${JSON.stringify(batch.name)} again. A new result follows.`
      const notes = [{ key: 'batchRerun', data: { name: batch.name }, text: '' }]
      const message = { to: batch.parentId, from: { sessionId: ID }, text, notes, bodyStart: text.length, wake: false }
      await ctx.get('subagentDelivery')?.send(message)
    },
  }
}
