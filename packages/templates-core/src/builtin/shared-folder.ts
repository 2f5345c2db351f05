// Warns children that write in the same folder at the same time. One's `git add -A` would take the other's work.
import { type Agent, eachAgent } from '@dsh-subagent-suite/host/agents'
import { rightsOf } from '@dsh-subagent-suite/host/log'
import { keepNote } from '@dsh-subagent-suite/host/tools'
import type { ChildRecord } from '@dsh-subagent-suite/mapping-store'
import { allowsWriting } from '@dsh-subagent-suite/tool-rules'
import type { Deps } from '../children/deps.ts'
import { isBusy } from '../children/state.ts'

const FOR_CHILD =
  'Other subagents are changing files in this folder too: touch only what your task needs, and stage, commit, stash or revert only your own files.'

const FOR_PARENT =
  "Several subagents can now write in the same folder, and may overwrite or commit each other's work. Give them separate files"

export class SharedFolders {
  readonly #deps: Deps
  readonly #toldChildren = new Set<string>()
  readonly #toldParents = new Set<string>()

  constructor(deps: Deps) {
    this.#deps = deps
    // A child keeps the warning once it has it, because DSH sends the whole runtime context again at each change.
    keepNote(deps.ctx, 'shared_folder', ({ id }) => {
      if (!this.#toldChildren.has(id) && this.#isShared(id)) this.#toldChildren.add(id)
      return this.#toldChildren.has(id) ? FOR_CHILD : undefined
    })
    deps.ctx.on('subagent-templates/removed', ({ child }) => {
      this.#toldChildren.delete(child.id)
      this.#toldParents.delete(child.id)
    })
    // A top session is never removed, so it is forgotten when it closes.
    eachAgent(deps.ctx, ({ id }) => (deps.store.get(id) ? undefined : () => void this.#toldParents.delete(id)))
  }

  /** What to tell a parent of the child that it has just started. Each parent is told once. */
  noteFor(parent: Agent, childId: string): string[] {
    if (this.#toldParents.has(parent.id) || !this.#isShared(childId)) return []
    this.#toldParents.add(parent.id)
    const remedies = this.#deps.options
      .list('call')
      .flatMap(({ name, ownFolderWith: value }) =>
        value === undefined ? [] : `, or use ${name}: ${JSON.stringify(value)}`,
      )
    return [`${FOR_PARENT}${remedies.join('')}.`]
  }

  #isShared(id: string): boolean {
    const { store } = this.#deps
    const own = store.get(id)
    if (!own || !this.#mayWrite(own)) return false
    // A child and its own ancestors know of each other already.
    const isKin = (other: string): boolean =>
      other === id || store.ancestorsOf(id).includes(other) || store.ancestorsOf(other).includes(id)
    return this.#deps.registry.open.keys().some(otherId => {
      const other = store.get(otherId)
      return (
        other?.cwd === own.cwd &&
        isBusy(this.#deps.registry.stateOf(otherId)) &&
        !isKin(otherId) &&
        this.#mayWrite(other)
      )
    })
  }

  #mayWrite({ id, profile }: ChildRecord): boolean {
    const agent = this.#deps.registry.open.get(id)
    if (!agent || rightsOf(this.#deps.ctx, agent.session).sandbox === 'read-only') return false
    return allowsWriting(profile?.toolFilter)
  }
}
