import { isSameModel, type Route } from '@dsh-subagent-suite/host/agents'
import { isMoveNote, type LogEvent } from '@dsh-subagent-suite/host/log'

const announcesMove = (event: LogEvent | undefined): boolean =>
  event?.kind === 'inbox' && event.inserted.some(isMoveNote)

/**
 * Whether somebody chose a model or effort for this session. DSH 0.2 logs the choice. Before that it
 * shows only as a change of route that no failed attempt explains.
 */
export function routeWasPicked(events: readonly LogEvent[]): boolean {
  let last: Route | undefined
  let explained = false
  for (const [index, event] of events.entries()) {
    if (event.kind === 'model-picked' && !announcesMove(events[index - 1])) return true
    if (event.kind === 'step-start') explained = false
    else if (event.kind === 'attempt-failed' || (event.kind === 'input' && isMoveNote(event.message))) explained = true
    else if (event.kind === 'request') {
      const { route } = event
      const changed = last && (!isSameModel(last, route) || last.reasoningEffort !== route.reasoningEffort)
      if (changed && !explained) return true
      last = route
    }
  }
  return false
}
