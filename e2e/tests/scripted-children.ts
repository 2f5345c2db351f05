// A stage whose children answer from a script, for tests in which a reply depends on the request.
import { delegate, type HostOptions, type Script, startStage } from '../rig/index.ts'

export type Cast = Awaited<ReturnType<typeof startCast>>

export const foreground = (template: string, name = template) =>
  delegate(name, `Task for ${name}.`, { template, run_in_background: false })

export async function startCast(options: HostOptions) {
  const stage = await startStage(options)
  const parents = stage.model.script
  return Object.assign(stage, {
    /** Gives this script every request that is not a top session's. */
    scriptChildren(children: Script = () => 'Done.') {
      stage.model.script = request => (request.sessionId.startsWith('session-') ? parents : children)(request)
    },
    /** Runs a child in the foreground, and gives its result. */
    resultOf: async (parentId: string, template: string, name?: string) =>
      (await stage.act(parentId, foreground(template, name))).results.join(),
  })
}
