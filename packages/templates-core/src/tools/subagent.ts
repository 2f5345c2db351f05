import { directoryOf } from '@dsh-subagent-suite/host/agents'
import { positionOfCall } from '@dsh-subagent-suite/host/log'
import { frame } from '@dsh-subagent-suite/kit/log'
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import {
  asContent,
  callerOf,
  defineTool,
  type InferValue,
  type LentTool,
  objectOf,
} from '@dsh-subagent-suite/kit/tools'
import { DEFAULT_TEMPLATE, Library, missingPackageOf, modelAt } from '@dsh-subagent-suite/template-library'
import type { Json, OptionValues } from '../api.ts'
import type { SharedFolders } from '../builtin/shared-folder.ts'
import type { Deps } from '../children/deps.ts'
import { storeCallCard } from '../results/call-card.ts'
import { factsIn, wordingOf } from '../results/facts.ts'
import { runInForeground } from '../results/foreground.ts'
import type { Reporter } from '../results/reporter.ts'
import { newChildId, type Spawned, type Spawner } from '../spawn/spawner.ts'
import { EFFORT_NOTE, FOREIGN, refuseOtherFolder, whyNotTaken } from './foreign.ts'
import { namesFor } from './naming.ts'
import { renderSiblings, type Siblings, siblingsIn } from './siblings.ts'

export interface ToolParts {
  library: Library
  reporter: Reporter
  spawner: Spawner
  sharedFolders: SharedFolders
}

const OUTPUT = objectOf({
  kind: { type: 'string', enum: ['background', 'foreground'], required: true },
  name: { type: 'string', required: true },
  childId: { type: 'string', required: true },
  queued: { type: 'boolean' },
  output: { type: 'string' },
  // What the suite has to say about the answer, in words and as data.
  outputNotes: { type: 'array', items: { type: 'string' } },
  facts: { type: 'json' },
  // The answer as data, if the call asked for that.
  value: { type: 'json' },
  // Why a foreground call returned early.
  note: { type: 'string' },
  // What plugins have to say about the spawn.
  notes: { type: 'array', items: { type: 'string' } },
  siblings: {
    type: 'array',
    items: objectOf({
      name: { type: 'string', required: true },
      template: { type: 'string', required: true },
      status: { type: 'string', enum: ['working', 'idle', 'needs-user', 'ended'], required: true },
      queued: { type: 'boolean' },
    }),
  },
  moreSiblings: { type: 'integer' },
  counts: { type: 'object', additionalProperties: true },
})

type Delegation = InferValue<typeof OUTPUT> & Siblings

const DESCRIPTION =
  'Give a task to a new subagent. It works on the same files, and by default sees nothing of this conversation. ' +
  'Calls in one step run side by side. Each result arrives as a message and wakes you: do not poll or sleep. ' +
  'Go on with other work, or end your turn.'

/** Tries each name until one is free. A call that gave its own name has only that one. */
async function spawnUnder(names: Iterable<string>, spawn: (name: string) => Promise<Spawned>): Promise<Spawned> {
  let refusal: unknown
  for (const name of names) {
    try {
      return await spawn(name)
    } catch (error) {
      refusal = error
      if (!(error instanceof HarnessError && error.code === 'NAME_TAKEN')) break
    }
  }
  throw refusal
}

const pick = <T extends object>(values: T, names: readonly string[]): Partial<T> =>
  Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name))) as Partial<T>

function render(result: Delegation): string {
  const { output, note } = result
  const who = `subagent ${JSON.stringify(result.name)}`
  const footer = (result.notes ?? []).map(line => `\n\n[${line}]`).join('') + renderSiblings(result)
  if (output !== undefined) return frame(`${who} answered`, output, result.outputNotes) + footer
  const state = note
    ? `Stopped waiting for ${who}. ${note}`
    : `${result.queued ? 'Queued' : 'Started'} ${who}. Its result will arrive as a message.`
  return state + footer
}

export function subagentTool(deps: Deps, parts: ToolParts, name: string): LentTool {
  const { registry, transitions } = deps
  const { spawner, reporter, sharedFolders } = parts
  const options = deps.options.list('call')
  /** The arguments of `FOREIGN` that are still free. A plugin's option of the same name takes one's place. */
  const unlisted = Object.keys(FOREIGN).filter(argument => !options.some(option => option.name === argument))
  /** The parent of each spawn that is under way. */
  const spawns = new Map<Promise<unknown>, string>()
  const tool = defineTool({
    name,
    description: DESCRIPTION,
    parameters: {
      prompt: { type: 'string', required: true, description: 'The whole task, and what to report.' },
      name: { type: 'string', description: 'Short and unique; its handle.' },
      template: { type: 'string', description: `Default ${DEFAULT_TEMPLATE}.` },
      model: { type: 'string', description: "Overrides the template's." },
      run_in_background: { type: 'boolean', description: 'Default true. False waits for the answer.' },
      ...(pick(FOREIGN, unlisted) as typeof FOREIGN),
    },
    output: {
      schema: OUTPUT,
      render: (_, result) => asContent(render(result)),
      presentationMeta: (_, { childId, kind, name }) => ({ childId, kind, name }),
    },
    isConcurrencySafe: () => true,
    async execute(args, call): Promise<Delegation> {
      const { name: given, template: templateId = DEFAULT_TEMPLATE, prompt, model, run_in_background = true } = args
      const { description, provider, reasoning_effort, cwd } = pick(args, unlisted)
      const parent = callerOf(call)
      refuseOtherFolder(directoryOf(parent), cwd)
      const childId = newChildId()
      const queue = deps.config().whenFull === 'queue'
      const request = {
        parentId: parent.id,
        templateId,
        prompt,
        model: provider ? modelAt(provider, model) : model,
        options: pick(
          args,
          options.map(option => option.name),
        ) as OptionValues,
        queue,
      }
      const names = given === undefined ? namesFor(templateId, description) : [given]
      let name = ''
      let notes: string[] = []
      const start = async (): Promise<void> => {
        const spawning = spawnUnder(names, each =>
          spawner.spawn({ ...request, name: (name = each) }, childId, call.signal),
        )
        spawns.set(spawning, parent.id)
        const spawned = await spawning.finally(() => spawns.delete(spawning))
        if (!run_in_background) transitions.setForegroundCall(spawned.record, call.callId)
        notes = [
          ...spawned.notes,
          ...(reasoning_effort ? [EFFORT_NOTE] : []),
          ...sharedFolders.noteFor(parent, childId),
        ]
      }
      const answer = (
        fields: Pick<Delegation, 'kind' | 'output' | 'outputNotes' | 'facts' | 'value' | 'note'>,
      ): Delegation => ({
        ...fields,
        name,
        childId,
        ...(registry.stateOf(childId) === 'queued' && { queued: true }),
        ...(notes.length > 0 && { notes }),
        ...siblingsIn(registry.childrenOf(parent.id).filter(({ id }) => id !== childId)),
      })
      if (run_in_background) {
        await start()
        // The step ends with its slowest call anyway, and only then is it known which siblings have started.
        const sameStep = (): Promise<unknown>[] => [...spawns.keys()].filter(each => spawns.get(each) === parent.id)
        while (sameStep().length > 0) await Promise.allSettled(sameStep())
        return answer({ kind: 'background' })
      }

      const position = positionOfCall(parent, call.rootCallId)
      const byProgram = call.rootCallId !== call.callId
      const ending = await runInForeground(deps, reporter, { childId, position, signal: call.signal, byProgram, start })
      if (typeof ending === 'string') return answer({ kind: 'background', note: ending })
      storeCallCard(parent.id, call.callId, ending)
      const outputNotes = wordingOf(ending.notes)
      const facts = factsIn(ending.notes) as Record<string, Json>
      if (ending.outcome === 'answered')
        return answer({
          kind: 'foreground',
          output: ending.text,
          ...(outputNotes.length > 0 && { outputNotes }),
          ...(Object.keys(facts).length > 0 && { facts }),
          ...(ending.value !== undefined && { value: ending.value }),
        })
      const failure = frame(`subagent ${JSON.stringify(name)} ${ending.phrase}`, ending.text, outputNotes)
      throw new HarnessError(`${failure}\n\nIt keeps its name and can be messaged.`, 'NO_ANSWER')
    },
  })
  const added = Object.fromEntries(options.map(option => [option.name, option.schema]))
  const properties = { ...(tool.parameters.properties as object), ...added }
  return {
    ...tool,
    parameters: { ...tool.parameters, properties },
    unlisted,
    spelledAs: 'subagent',
    explainUnknown: argument => missingPackageOf(argument) ?? whyNotTaken(argument),
  }
}
