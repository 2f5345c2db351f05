import type { Fiber } from '@deepseek-ai/cordis'
import type { Agent } from '../dsh.ts'
import { rootOf } from '../plugin/context.ts'
import type { Reach } from './patch.ts'

const EFFECT = Symbol.for('cordis.effect')

type Effect = (() => unknown) & { [EFFECT]?: { label: string } }

/** The effect by which the agent's owner would close it. The owner can be any plugin, so all are searched. */
export const agentDisposer: Reach<Agent, () => unknown> = {
  find({ id, ctx }) {
    const root = rootOf(ctx)
    const label = `agentLoop.lifecycle(${id})`
    const fibers: Fiber[] = [root.fiber, ...[...root.registry.values()].flatMap(runtime => [...runtime.fibers])]
    return fibers.flatMap(fiber => [...fiber._disposables] as Effect[]).find(effect => effect[EFFECT]?.label === label)
  },
}
