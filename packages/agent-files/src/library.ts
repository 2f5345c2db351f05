import { dirname, join, resolve } from 'node:path'
import type { Catalogue } from '@dsh-subagent-suite/templates-core'
import { buildCatalogue, type FileTemplate } from './catalogue.ts'
import type { Config } from './config.ts'
import { Folder } from './disk/folder.ts'
import { geminiLimitsFor, placesFor, projectLevels, settingsFor } from './disk/places.ts'
import { formatOf, isClaudeFolder, isConfig } from './formats.ts'
import { enabledPlugins } from './plugins.ts'
import type { Shelf } from './shelf.ts'

/** Each worktree is a new directory, so what is cached for one is dropped after this long without a use. */
const KEPT_MS = 30 * 60_000

interface Answer {
  usedAt: number
  /** What it was built from, to compare by identity. */
  inputs: unknown[]
  catalogue: Catalogue<FileTemplate>
}

/** The agent files that each directory can see. Projects share the folders that they have in common. */
export class Library {
  readonly #config: () => Config
  readonly #folders = new Map<string, { folder: Folder; usedAt: number }>()
  readonly #answers = new Map<string | undefined, Answer>()

  constructor(config: () => Config) {
    this.#config = config
  }

  /** Gives the same object for as long as nothing changed. */
  async catalogue(directory: string | undefined): Promise<Catalogue<FileTemplate>> {
    const config = this.#config()
    const places = [...placesFor(directory, config.directories)]
    const shelves = await Promise.all(places.map(([path, origin]) => this.#shelf({ origin, path })))
    const needsSettings = shelves.some(({ path, files }) =>
      isClaudeFolder(path) ? files.length > 0 : files[0]?.file.kind === 'claude-plugins',
    )
    const settingsFiles = needsSettings ? settingsFor(directory) : []
    const settings = (await Promise.all(settingsFiles.map(path => this.#folder(path).files()))).flat()
    const plugins = enabledPlugins(
      shelves.flatMap(({ files }) => files),
      settings,
      directory,
    )
    const ofPlugins = plugins.flatMap(plugin => plugin.paths.map(path => this.#shelf({ origin: 'user', path, plugin })))
    shelves.push(...(await Promise.all(ofPlugins)))
    const hasGeminis = shelves.some(({ files }) => files.some(({ path }) => formatOf(path) === 'gemini'))
    const ofGemini = await Promise.all(
      (hasGeminis ? geminiLimitsFor(directory) : []).map(path => this.#folder(path).files()),
    )
    const geminiLimits = ofGemini.flat().filter(({ path }) => isConfig(path))

    const project =
      directory === undefined ? undefined : { directory, root: projectLevels(resolve(directory)).at(-1) ?? directory }
    const inputs = [
      JSON.stringify([config, project]),
      ...settings,
      ...geminiLimits,
      ...shelves.map(shelf => shelf.files),
    ]
    const last = this.#answers.get(directory)
    const isSame = last?.inputs.length === inputs.length && inputs.every((input, at) => input === last.inputs[at])
    const catalogue = isSame
      ? last.catalogue
      : buildCatalogue(shelves, config.modelAliases, { project, settings, geminiLimits })
    this.#answers.set(directory, { inputs, catalogue, usedAt: Date.now() })
    this.#dropUnused()
    return catalogue
  }

  /** Each tool keeps its skills beside its agents. */
  skillFolders(directory: string): string[] {
    const folders = [...placesFor(directory, this.#config().directories).keys()].filter(path => !isConfig(path))
    return [...new Set(folders.map(folder => join(dirname(folder), 'skills')))]
  }

  close(): void {
    for (const { folder } of this.#folders.values()) folder.close()
  }

  async #shelf(place: Omit<Shelf, 'files'> & { path: string }): Promise<Shelf & { path: string }> {
    return { ...place, files: await this.#folder(place.path).files() }
  }

  #folder(path: string): Folder {
    const folder = this.#folders.get(path)?.folder ?? new Folder(path)
    this.#folders.set(path, { folder, usedAt: Date.now() })
    return folder
  }

  #dropUnused(): void {
    const oldest = Date.now() - KEPT_MS
    for (const [directory, { usedAt }] of this.#answers) if (usedAt < oldest) this.#answers.delete(directory)
    for (const [path, { folder, usedAt }] of this.#folders)
      if (usedAt < oldest && this.#folders.delete(path)) folder.close()
  }
}
