// Children of the shared host that answer from a script, for tests in which a reply depends on the request.
import { delegate, type Script } from '../rig/index.ts'
import { host } from '../rig/shared.ts'

let parents: Script

export const foreground = (template: string, name = template) =>
  delegate(name, `Task for ${name}.`, { template, run_in_background: false })

/** Gives this script every request that is not a top session's. */
export function scriptChildren(children: Script = () => 'Done.') {
  parents ??= host.model.script
  host.model.script = request => (request.sessionId.startsWith('session-') ? parents : children)(request)
}

/** Runs a child in the foreground, and gives its result. */
export const resultOf = async (parentId: string, template: string, name?: string) =>
  (await host.act(parentId, foreground(template, name))).results.join()
