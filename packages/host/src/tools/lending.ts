import type { Context } from '@deepseek-ai/cordis'
import { eachAgentRenewable } from '../agents/lifetime.ts'
import { respell } from '../common/spellings.ts'
import type { Agent, Disposer, ToolDefinition } from '../dsh.ts'
import { asContent } from '../log/messages.ts'
import { normalize, refuseUnknown, withoutUnlisted } from './arguments.ts'
import { addOwnTool } from './own-tools.ts'

/** The schema of an object with only these properties. */
export const objectOf = <const P>(properties: P): { type: 'object'; additionalProperties: false; properties: P } => ({
  type: 'object',
  additionalProperties: false,
  properties,
})

export interface LentTool extends ToolDefinition {
  /** A sentence on why the tool lacks an argument that the model gave. */
  explainUnknown?(this: void, name: string): string | undefined
  /** Arguments that it takes, and that the model is not told of. */
  unlisted?: readonly string[]
  /** Its name in the table of other agents' spellings, if the config can rename it. */
  spelledAs?: string
  /** A child has it and its parent does not. */
  onlyForChild?: true
}

/** Each package has its own copy of this module, so the mark is on the definition. */
const LENT = { isLent: true }
const ONLY_FOR_CHILD = { onlyForChild: true }

/** Whether the agent's tool of this name came from `lendTools` or `addTextTool`. */
export const isLent = (agent: Agent, name: string): boolean => 'isLent' in (agent.ctx.tools.get(name, agent) ?? {})

/** The arguments that the agent's tool will act on. A tool of the suite takes other spellings, and drops empty ones. */
export function argumentsAsRead(agent: Agent, name: string, args: unknown): unknown {
  const tool: (object & { readArguments?(args: unknown): unknown }) | undefined = agent.ctx.tools.get(name, agent)
  return tool?.readArguments?.(args) ?? args
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Every tool of the suite reads its arguments in the same way. */
function withReadArguments(tool: LentTool): ToolDefinition & { readArguments(args: unknown): unknown } {
  const { parameters, output, explainUnknown, unlisted, spelledAs = tool.name, ...rest } = tool
  const read = (args: unknown): unknown =>
    normalize(parameters, isRecord(args) ? respell(spelledAs, args, parameters.properties as object) : args)
  return {
    ...rest,
    ...LENT,
    readArguments: read,
    parameters: { ...withoutUnlisted(parameters, unlisted) },
    output: {
      ...output,
      render: (args, value) => output.render(read(args), value),
      ...(output.presentationMeta && {
        presentationMeta: (args, value) => output.presentationMeta?.(read(args), value) ?? null,
      }),
    },
    isConcurrencySafe: args => tool.isConcurrencySafe?.(read(args)) ?? false,
    async execute(args, call) {
      const given = read(args)
      refuseUnknown(parameters, given, { explainUnknown, unlisted })
      return tool.execute(given, call)
    },
  }
}

/** Gives one child a tool that answers in text. `run` gets the arguments as the model sent them, and checks them. */
export function addTextTool(
  agent: Agent,
  { name, description, parameters }: { name: string; description: string; parameters: object },
  run: (args: unknown, call: { signal: AbortSignal; endTurn(this: void): void }) => string | Promise<string>,
): Disposer {
  return addOwnTool(agent, {
    ...LENT,
    ...ONLY_FOR_CHILD,
    name,
    description,
    parameters: { ...parameters },
    output: { schema: { type: 'string' }, render: (_, text) => asContent(text as string) },
    execute: async (args, call) => run(args, { signal: call.signal, endTurn: () => call.concludeTurn() }),
  })
}

export interface Lender {
  /** Asks again which tools one session, or every session, should have. */
  refresh(this: void, sessionId?: string): void
}

/** Keeps each agent supplied with the tools that `toolsFor` names. They shadow inherited tools of the same name. */
export function lendTools(ctx: Context, toolsFor: (agent: Agent) => readonly LentTool[]): Lender {
  const refresh = eachAgentRenewable(ctx, agent => {
    const lent = new Map<ToolDefinition, Disposer>()
    const supply = (wanted: readonly ToolDefinition[]): void => {
      for (const [tool, takeBack] of lent) if (!wanted.includes(tool) && lent.delete(tool)) takeBack()
      for (const tool of wanted) if (!lent.has(tool)) lent.set(tool, addOwnTool(agent, withReadArguments(tool)))
    }
    supply(toolsFor(agent))
    return { renew: () => supply(toolsFor(agent)), detach: () => supply([]) }
  })
  return { refresh }
}
