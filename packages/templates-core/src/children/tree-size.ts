// Which children count towards `maxTreeSize`. The limit is there to stop a runaway, and must not end a long session.
import { isFromUser, onLogEvent } from '@dsh-subagent-suite/host/log'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import type { Config } from '../config.ts'
import * as refusals from '../refusals.ts'
import type { Deps } from './deps.ts'
import { isBusy } from './state.ts'

/** The members of a group that work at one time may have about as many descendants between them as a tree. */
const shareOfMember = ({ maxTreeSize, maxActiveSubagents }: Config): number =>
  Math.ceil(maxTreeSize / maxActiveSubagents)

export class TreeSize {
  readonly #deps: Deps
  /** Children that have not worked since the user last wrote in their tree. After a restart, all count until then. */
  readonly #retired = new Set<string>()

  constructor(deps: Deps) {
    this.#deps = deps
    // Only the user's own message frees places. A goal's next round does not, so the limit holds under a goal too.
    onLogEvent(deps.ctx, (id, event) => {
      if (event.kind === 'input' && isFromUser(event.message)) this.#retireTreeOf(id)
    })
    deps.ctx.on('subagent-templates/change', id => {
      if (this.#retired.has(id) && (!deps.store.get(id) || this.#isBusy(id))) this.#retired.delete(id)
    })
  }

  /** Throws unless the parent may have one more child. `reserved` has the parent of each child with no record yet. */
  check(parentId: string, reserved: readonly string[]): void {
    const { store, config, options, lineage } = this.#deps
    // A group's own list bounds its members.
    if (lineage.group(parentId)) return
    const root = this.#rootOf(parentId)
    const sharesLimit = (id: string): boolean => !lineage.group(id) && this.#rootOf(id) === root
    const records = store.descendantsOf(root).filter(each => sharesLimit(each.parentSessionId) && this.#counts(each))
    const size = records.length + reserved.filter(sharesLimit).length
    const option = lineage.membershipOf(parentId)?.group.group.option
    const max = option ? shareOfMember(config()) : config().maxTreeSize
    if (size >= max) throw option ? refusals.shareFull(max, options.nounsOf(option)) : refusals.treeFull(max)
  }

  /** The session whose limit holds for this one's children: a group's member at or above it, or else the top session. */
  #rootOf(id: string): string {
    const { lineage } = this.#deps
    return lineage.membershipOf(id)?.memberId ?? lineage.topOf(id)
  }

  #counts({ id }: ChildRecord): boolean {
    const { store } = this.#deps
    if (this.#isBusy(id)) return true
    const isInReach = store
      .ancestorsOf(id)
      .slice(0, -1)
      .every(above => store.get(above))
    return isInReach && !this.#retired.has(id)
  }

  #retireTreeOf(sessionId: string): void {
    for (const { id } of this.#deps.store.descendantsOf(this.#deps.lineage.topOf(sessionId))) {
      if (!this.#retired.has(id) && !this.#isBusy(id)) this.#retired.add(id)
    }
  }

  #isBusy(id: string): boolean {
    return isBusy(this.#deps.registry.stateOf(id))
  }
}
