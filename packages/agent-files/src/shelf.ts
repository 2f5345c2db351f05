import type { AgentFile, Plugin } from './parse/agent-file.ts'

export interface FoundFile {
  path: string
  file: AgentFile
}

/** The files of one configured folder, or one config file. */
export interface Shelf {
  origin: 'project' | 'user'
  path?: string
  plugin?: Plugin
  files: readonly FoundFile[]
}

/** One agent, and where it was found. */
export type Entry = FoundFile & { shelf: Shelf }
