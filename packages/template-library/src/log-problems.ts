// A headless run has no panel, so what is wrong with its templates goes to its log.
import type { Context } from '@deepseek-ai/cordis'
import { directoryOf } from '@dsh-subagent-suite/host/agents'
import { beforeRequest } from '@dsh-subagent-suite/host/tools'
import { warn } from '@dsh-subagent-suite/kit/plugin'
import { Library } from './library.ts'

const oneLine = (text: string): string => text.replace(/\s+/g, ' ')

export function logTemplateProblems(ctx: Context, library: Library): void {
  let told = false
  beforeRequest(ctx, async agent => {
    if (told) return false
    told = true
    // The catalogue's other problems have been printed already.
    const { problems } = await library.templatesIn(directoryOf(agent))
    const { templates } = await library.catalogue(directoryOf(agent))
    for (const { location, message } of problems) warn(oneLine(`skipped ${location}: ${message}`))
    for (const { id, problem, notes = [] } of templates) {
      if (problem) warn(oneLine(`template ${JSON.stringify(id)} cannot be used: ${problem}`))
      else if (notes.length > 0) warn(oneLine(`template ${JSON.stringify(id)}: ${notes.join(' ')}`))
    }
    return false
  })
}
