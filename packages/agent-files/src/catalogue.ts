// Decides what a set of parsed files offers, and what to tell the user about the rest.
import type { Catalogue, Problem, SourcedTemplate } from '@dsh-subagent-suite/templates-core'
import type { ModelAlias } from './config.ts'
import type { AgentFile } from './parse/agent.ts'

export const MAX_FILES = 5000

export interface FoundFile {
  path: string
  file: AgentFile
}

export interface Shelf {
  origin: 'project' | 'user'
  files: readonly FoundFile[]
}

type Aliases = Record<string, ModelAlias>

function toTemplate(agent: AgentFile & { kind: 'agent' }, aliases: Aliases): Omit<SourcedTemplate, 'origin'> {
  const { template, model } = agent
  const alias = Object.entries(aliases).find(([name]) => name.toLowerCase() === model?.toLowerCase())?.[1]
  const unknown = model && !alias ? [`The model "${model}" is not in modelAliases, so it runs on its parent's.`] : []
  const notes = [...unknown, ...agent.notes]
  return { ...alias, ...template, ...(notes.length > 0 && { notes }) }
}

/** On one id, the earlier shelf wins. Files that did not load come first among the problems. */
export function buildCatalogue(shelves: readonly Shelf[], aliases: Aliases): Catalogue<SourcedTemplate> {
  const found = shelves.flatMap(shelf => shelf.files.map(each => ({ ...each, shelf })))
  const templates: SourcedTemplate[] = []
  const winners = new Map<string, (typeof found)[number]>()
  const failures: Problem[] = []
  const remarks: Problem[] = []
  const overflow = found[MAX_FILES]
  if (overflow) {
    const message = `Not loaded, nor any file after it: the limit is ${MAX_FILES} agent files. Remove some, or narrow "directories".`
    failures.push({ location: overflow.path, message })
  }
  for (const each of found.slice(0, MAX_FILES)) {
    const { path: location, file, shelf } = each
    if (file.kind === 'broken') failures.push({ location, message: `Not loaded. ${file.cause}` })
    if (file.kind !== 'agent') continue
    const { id } = file.template
    const winner = winners.get(id)
    if (!winner) {
      winners.set(id, each)
      templates.push({ ...toTemplate(file, aliases), origin: shelf.origin, location })
      if (file.ignored.length > 0)
        remarks.push({ location, message: `Loaded, but ignoring: ${file.ignored.join(', ')}.` })
    } else if (winner.shelf === shelf) {
      failures.push({ location, message: `Not loaded. ${winner.path} is also named "${id}". Rename one.` })
    }
  }
  return { templates, problems: [...failures, ...remarks] }
}
