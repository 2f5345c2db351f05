// Batches whose items answer from a script.
import { delegate, occurrences } from '../rig/index.ts'
import { host } from '../rig/shared.ts'

export const itemOf = ({ transcript }) => transcript.match(/(?<=Work on <)\w+(?=>)/g)?.at(-1)
export const isItem = ({ sessionId }) => !sessionId.startsWith('session-')
export const batch = (items, more) => delegate('batch', 'Work on <{{item}}>.', { items, ...more })
export const itemsAsked = (): string[] => host.model.requests.filter(isItem).map(itemOf)

/** A new parent, whose items get their replies from `script`. */
export async function parentOf(script) {
  host.resetModel()
  const staged = host.model.script
  host.model.script = request => (isItem(request) ? script(itemOf(request), request) : staged(request))
  return host.createSession()
}

export const finished = async (parent, times = 1) => {
  await host.model.waitFor(
    ({ sessionId, transcript }) => sessionId === parent && occurrences(transcript, 'All results:') === times,
  )
  await host.settle()
}
