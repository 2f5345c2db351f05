// One tool out of two that share a name: ours takes names, and that of delete-tools takes ids. Most sessions never
// see an id, so the arguments for ids are taken but not listed.
import { textOf } from '@dsh-subagent-suite/kit/log'
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import { asContent, callerOf, type LentTool, type ToolDefinition } from '@dsh-subagent-suite/kit/tools'

type Args = Record<string, unknown> & { names?: unknown[] }
type Rows = Extract<Parameters<ToolDefinition['output']['render']>[1], unknown[]>

const propertiesOf = ({ parameters }: ToolDefinition): object => parameters.properties as object

const onlyIn = (tool: ToolDefinition, other: ToolDefinition): string[] =>
  Object.keys(propertiesOf(tool)).filter(name => !(name in propertiesOf(other)))

/** A session gets this tool with its first id. It tells of the unlisted arguments, so that no other tool has to change. */
export const describeIds = (release: ToolDefinition): ToolDefinition => ({
  ...release,
  description: `${release.description} To erase it for good, give delete_subagent its subagent_id. list_subagents filters such subagents by activity, mode and include_absent.`,
})

/** `hasIds` says which sessions have one of DSH's own subagents. Looking for those reads every log's header. */
export function joinList(byName: ToolDefinition, byId: ToolDefinition, hasIds: ReadonlySet<string>): LentTool {
  const forms = [byName, byId]
  const formOf = (row: Rows[number]): ToolDefinition => ('id' in Object(row) ? byId : byName)
  return {
    ...byId,
    description: byName.description,
    unlisted: onlyIn(byId, byName),
    output: {
      schema: { type: 'array', items: { oneOf: forms.flatMap(({ output }) => output.schema.items ?? []) } },
      render(args, rows) {
        const groups = [...Map.groupBy(rows as Rows, formOf)]
        const texts = groups.map(([form, group]) => textOf(form.output.render(args, group)))
        return groups.length > 0 ? asContent(texts.join('\n')) : byName.output.render(args, [])
      },
    },
    async execute(args, call) {
      const mayHaveIds = hasIds.has(callerOf(call).id) || (args as Args).include_absent
      const lists = await Promise.all([byName.execute(args, call), mayHaveIds ? byId.execute(args, call) : []])
      return lists.flat()
    },
  }
}

/** Some models fill in every argument, so an empty one counts as not given. */
function checkOneForm({ names, subagent_id: id, permanent }: Args): void {
  if (!id && names === undefined) {
    throw new HarnessError('Give names, or "*" for all; nothing was deleted.', 'NO_NAMES')
  }
  if (id && names?.length) {
    throw new HarnessError('Give names or subagent_id, not both; nothing was deleted. Make two calls.', 'MIXED_FORMS')
  }
  if (id && permanent === false) {
    const problem = 'Deleting by subagent_id is always permanent; nothing was deleted.'
    throw new HarnessError(`${problem} Omit permanent, or keep the log with release_subagent.`, 'MIXED_FORMS')
  }
}

export function joinDelete(byName: ToolDefinition, byId: ToolDefinition): LentTool {
  const formOf = (args: unknown): ToolDefinition => ((args as Args).subagent_id ? byId : byName)
  return {
    name: byName.name,
    description: byName.description,
    unlisted: onlyIn(byId, byName),
    parameters: { type: 'object', properties: { ...propertiesOf(byId), ...propertiesOf(byName) } },
    output: {
      schema: { oneOf: [byName.output.schema, byId.output.schema] },
      render: (args, result) => formOf(args).output.render(args, result),
    },
    async execute(args, call) {
      checkOneForm(Object(args) as Args)
      return formOf(args).execute(args, call)
    },
  }
}
