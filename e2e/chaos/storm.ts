import { randomInt } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Host, type Script, startHost } from '../rig/index.ts'
import type { Logs } from './audit.ts'
import { disturb, type Disturbance, KINDS, treeOf } from './disturb.ts'
import { Feature, replyInFeature, STAGES } from './features.ts'
import { MORE_WORK, oneIn, workload } from './workload.ts'

/** Each life of the host adds a top session and opens the newest few. The rest stay closed until the end. */
const OPEN_TOPS = 3
/** A life is measured in model requests, so that a slow machine gets as much traffic as a fast one. */
const LONGEST_LIFE = 30
const PROMPT_EVERY_MS = 250
/** DSH's Stop and archive return before the suite has stored the stop. A kill this soon after may lose it. */
const STORING_MS = 500

export interface Storm {
  kills: number
  signal?: NodeJS.Signals
  shortestLife?: number
  onKill?(this: void, kills: number): void
}

export interface Aftermath {
  /** Of the trees that were left to work. */
  logs: Logs
  tops: string[]
  /** Each life of the host also has one tree that is stopped, archived, or loses a child. */
  disturbed: { logs: Logs; tops: string[]; acts: Disturbance[] }
  /** Each life also has one feature, which the kill finds in its check, its handover or its merge. */
  features: Feature[]
  /** What the suite warned of. */
  warnings: string[]
}

/** Gives work to whichever of the sessions is idle, until the host dies under it. */
async function keepBusy(host: Host, ids: string[]): Promise<never> {
  await Promise.all(ids.map(id => host.open(id)))
  for (;;) {
    const idle = await host.inside(
      (ctx, all) =>
        all.filter(id =>
          ctx
            .get('agents')
            ?.list()
            .some(a => a.id === id && a.status === 'idle'),
        ),
      ids,
    )
    await Promise.all(idle.map(id => host.prompt(id, MORE_WORK)))
    await sleep(PROMPT_EVERY_MS)
  }
}

/** Kills the real host again and again under steady delegation, lets it recover, and returns every log. */
export async function storm({ kills, signal = 'SIGKILL', shortestLife = 0, onKill }: Storm): Promise<Aftermath> {
  const features: Feature[] = []
  const script: Script = request => replyInFeature(features, request) ?? workload(request)
  await using host = await startHost({ script, config: { 'subagent-templates': { maxTreeSize: 1000 } } })
  const tops: string[] = []
  const disturbedTops: string[] = []
  const acts: Disturbance[] = []
  const warnings: string[] = []
  const noteWarnings = (): unknown => warnings.push(...(host.dsh.output.match(/^dsh-subagent-suite: .*/gm) ?? []))

  for (let kill = 1; kill <= kills; kill++) {
    const top = await host.createSession()
    // DSH stores a session only once it has been used.
    await host.say(top, 'Hello.')
    tops.push(top)
    const feature = await Feature.create(host, STAGES[kill % STAGES.length] ?? 'check', `feature-${kill}`)
    features.push(feature)
    await feature.begin(host)
    host.model.requests.length = 0
    const busy = keepBusy(host, tops.slice(-OPEN_TOPS))
    const victim = await host.createSession()
    disturbedTops.push(victim)
    // It fails if the kill comes first.
    const disturbing = disturb(host, victim, KINDS[kill % KINDS.length] ?? 'stop').catch(() => undefined)
    const life = randomInt(shortestLife, LONGEST_LIFE)
    await Promise.race([busy, host.model.waitFor(() => host.model.requests.length > life)])
    await Promise.race([busy, sleep(randomInt(PROMPT_EVERY_MS))])
    if (oneIn(2) || acts.length === 0) await Promise.race([busy, disturbing])
    await Promise.race([busy, feature.enterStage(host)])
    const killedAt = Date.now()
    await host.dsh.end(signal)
    const act = await disturbing
    const isStored = act && (act.kind === 'stop all' || act.kind === 'delete' || killedAt - act.at > STORING_MS)
    if (act) acts.push(isStored ? act : { ...act, until: killedAt })
    await busy.catch(() => {})
    noteWarnings()
    onKill?.(kill)
    feature.noteKill()
    await host.restart()
    await feature.finish(host)
  }

  const listed = (await host.listSessions()).map(({ sessionId }) => sessionId)
  for (const top of tops) await host.open(top).then(() => host.settle())
  // A kill may have come before DSH stored one.
  for (const top of disturbedTops.filter(id => listed.includes(id))) await host.open(top).then(() => host.settle())
  noteWarnings()
  const all: Logs = new Map()
  for (const { sessionId } of await host.listSessions()) all.set(sessionId, await host.log(sessionId))
  const disturbedLogs: Logs = new Map(disturbedTops.flatMap(top => [...treeOf(all, top)]))
  const logs: Logs = new Map([...all].filter(([id]) => !disturbedLogs.has(id)))
  const disturbed = { logs: disturbedLogs, tops: disturbedTops, acts }
  return { logs, tops: [...tops, ...features.map(({ top }) => top)], disturbed, features, warnings }
}
