import type { Context } from '@deepseek-ai/cordis'
import { type Agent, eachAgentRenewable } from '@dsh-subagent-suite/host/agents'
import type { Disposer } from '@dsh-subagent-suite/host/plugin'
import { type Lender, lendTool, type SuiteTool, type ToolDefinition } from '@dsh-subagent-suite/host/tools'
import { respell } from '../common/spellings.ts'
import { normalize, refuseUnknown, withoutUnlisted } from './arguments.ts'

/** The schema of an object with only these properties. */
export const objectOf = <const P>(properties: P): { type: 'object'; additionalProperties: false; properties: P } => ({
  type: 'object',
  additionalProperties: false,
  properties,
})

export interface LentTool extends Omit<SuiteTool, 'readArguments'> {
  /** A sentence on why the tool lacks an argument that the model gave. */
  explainUnknown?(this: void, name: string): string | undefined
  /** Arguments that it takes, and that the model is not told of. */
  unlisted?: readonly string[]
  /** Its name in the table of other agents' spellings, if the config can rename it. */
  spelledAs?: string
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Wraps a tool so that each of its functions gets the arguments respelt and converted, and unknown ones are refused. */
function withReadArguments(tool: LentTool): SuiteTool {
  const { parameters, output, explainUnknown, unlisted, spelledAs = tool.name, ...rest } = tool
  const read = (args: unknown): unknown =>
    normalize(parameters, isRecord(args) ? respell(spelledAs, args, parameters.properties as object) : args)
  return {
    ...rest,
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

/**
 * Keeps each agent supplied with the tools that `toolsFor` names. They shadow inherited tools of the same name.
 * A read-only session may call them, so a tool that changes files must check its caller's rights.
 */
export function lendTools(ctx: Context, toolsFor: (agent: Agent) => readonly LentTool[]): Lender {
  const refresh = eachAgentRenewable(ctx, agent => {
    const lent = new Map<ToolDefinition, Disposer>()
    const supply = (wanted: readonly ToolDefinition[]): void => {
      for (const [tool, takeBack] of lent) if (!wanted.includes(tool) && lent.delete(tool)) takeBack()
      for (const tool of wanted) if (!lent.has(tool)) lent.set(tool, lendTool(agent, withReadArguments(tool)))
    }
    supply(toolsFor(agent))
    return { renew: () => supply(toolsFor(agent)), detach: () => supply([]) }
  })
  return { refresh }
}
