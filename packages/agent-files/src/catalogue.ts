// Decides what a set of parsed files offers, and what to tell the user about the rest.
import { dirname, relative, sep } from 'node:path'
import { messageOf } from '@dsh-subagent-suite/kit/plugin'
import type { Catalogue, Problem, SourcedTemplate } from '@dsh-subagent-suite/templates-core'
import type { ModelAlias } from './config.ts'
import { formatOf, isConfig, isOpencodeFolder, stemOf } from './formats.ts'
import type { Plugin } from './parse/agent-file.ts'
import type { Agent } from './parse/agent.ts'
import type { Entry, Shelf } from './shelf.ts'
import { isOpencodes, surround, type Surroundings } from './surroundings.ts'

export const MAX_FILES = 5000

/** What is looked up only when a child starts. */
export interface FileTemplate extends SourcedTemplate, Partial<Pick<Agent, 'skills' | 'mcpServers' | 'grants'>> {
  plugin?: Plugin
}

type Aliases = Record<string, ModelAlias>

function toTemplate(agent: Agent, aliases: Aliases): Omit<FileTemplate, 'origin'> {
  const { template, model, ignored, spawnNotes, skills, mcpServers, grants } = agent
  const alias = Object.entries(aliases).find(([name]) => name.toLowerCase() === model?.toLowerCase())?.[1]
  const notes = [...agent.notes, ...(ignored.length > 0 ? [`Ignored: ${ignored.join(', ')}.`] : [])]
  const lists = Object.entries({ notes, spawnNotes, skills, mcpServers, grants }).filter(([, list]) => list.length > 0)
  return { ...alias, ...(model && !alias && { preferredModel: model }), ...template, ...Object.fromEntries(lists) }
}

/** The ids that a file can have, best first. opencode tells files apart by their paths, as in `team/reviewer`. */
function idsOf({ path, file, shelf }: Entry): string[] {
  if (file.kind === 'broken' && isConfig(path)) return file.id ? [file.id] : []
  const own = file.kind === 'agent' ? file.template.id : file.kind === 'broken' ? file.id : undefined
  const name = stemOf(path)
  if (shelf.plugin) {
    const folders = shelf.path === path ? [] : relative(shelf.path ?? '', dirname(path)).split(sep)
    return [[shelf.plugin.name, ...folders, own ?? name].filter(Boolean).join(':')]
  }
  const byPath =
    shelf.path &&
    relative(shelf.path, path)
      .replaceAll(sep, '/')
      .replace(/\.\w+$/, '')
  if (!byPath?.includes('/')) return [own ?? name]
  const isNamed = file.kind === 'agent' ? file.isNamed : own !== undefined
  if (isOpencodeFolder(shelf.path ?? '')) return isNamed && own ? [own, byPath] : [byPath]
  return isNamed && own ? [own] : [name, byPath]
}

const hasLimits = ({ template }: Agent): boolean =>
  Boolean(template.toolFilter ?? template.toolRules ?? template.permission)

const isOpencodeConfig = (path: string): boolean => formatOf(path) === 'opencode-config'

/** One entry for each agent, whether it has a file or a part of a config. */
function entriesOf(shelves: readonly Shelf[]): Entry[] {
  const files = shelves.flatMap(shelf => shelf.files.map((found): Entry => ({ ...found, shelf })))
  const roleFiles = new Set(files.flatMap(({ file }) => (file.kind === 'codex-config' ? file.roleFiles : [])))
  const entries = files
    .filter(({ path }) => isConfig(path) || !roleFiles.has(path))
    .flatMap(entry => ('agents' in entry.file ? entry.file.agents.map(file => ({ ...entry, file })) : entry))
  const onlyDescribes = ({ file }: Entry): boolean => 'onlyDescribes' in file
  const roles = entries.filter(entry => formatOf(entry.path).startsWith('codex') && !onlyDescribes(entry))
  const defined = new Set(roles.flatMap(idsOf))
  return entries.filter(entry => !(onlyDescribes(entry) && idsOf(entry).some(id => defined.has(id))))
}

/** On one id the earlier shelf wins, even with a broken file: a later one may have other limits. */
export function buildCatalogue(
  shelves: readonly Shelf[],
  aliases: Aliases,
  { project, settings = [], geminiLimits = [] }: Partial<Surroundings> = {},
): Catalogue<FileTemplate> {
  const entries = entriesOf(shelves)
  const configs = shelves.flatMap(({ files }) => files.filter(({ path }) => isOpencodeConfig(path)))
  const disabled = new Set(entries.flatMap(({ file }) => (file.kind === 'disabled' ? (file.id ?? []) : [])))
  const templates = new Map<string, FileTemplate>()
  const owners = new Map<string, Entry>()
  const problems: Problem[] = []
  const refuse = (location: string, cause: string, templateId?: string): void =>
    void problems.push({ location, message: `Not loaded. ${cause}`, ...(templateId && { templateId }) })

  const overflow = entries[MAX_FILES]
  if (overflow) {
    const message = `Not loaded, nor any file after it: the limit is ${MAX_FILES} agent files. Remove some, or narrow "directories".`
    problems.push({ location: overflow.path, message })
  }
  for (const entry of entries.slice(0, MAX_FILES)) {
    const { path: location, file, shelf } = entry
    const ids = idsOf(entry)
    const id = ids.find(each => owners.get(each)?.shelf !== shelf) ?? ids[0] ?? ''
    if (isOpencodes(entry) && disabled.has(id)) continue
    const owner = owners.get(id)
    // opencode would merge the two. One alone must not run without the other's limits.
    const isMerged = owner && [owner, entry].every(isOpencodes) && [owner.path, location].some(isOpencodeConfig)
    if (file.kind === 'broken') {
      if (isMerged) templates.delete(id)
      refuse(location, file.cause, owner && !isMerged ? undefined : id)
      if (!owner) owners.set(id, entry)
    }
    if (file.kind !== 'agent') continue
    if (!owner || (owner.shelf === shelf && owner.file.kind === 'broken')) {
      owners.set(id, entry)
      try {
        const agent = surround(id, file, entry, { project, settings, configs, geminiLimits })
        const { origin, plugin } = shelf
        templates.set(id, { ...toTemplate(agent, aliases), id, name: id, origin, location, ...(plugin && { plugin }) })
      } catch (error) {
        refuse(location, messageOf(error), id)
      }
    } else if (owner.shelf === shelf) {
      refuse(location, `${owner.path} is also named "${id}". Rename one.`)
    } else if (isMerged) {
      if (hasLimits(file)) templates.delete(id)
      refuse(location, `Its agent "${id}" is also in ${owner.path}. Move its settings there.`, id)
    }
  }
  return { templates: [...templates.values()], problems }
}
