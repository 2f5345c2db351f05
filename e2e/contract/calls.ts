// Every service of DSH that `packages/host` calls, with the members that it uses. A unit test checks that none is left out.

export interface Service {
  /** `a|b` needs either one, and `a.b` is a member of a member. */
  members: string[]
  /** The files of `packages/host/src` to port if a member is missing. */
  usedIn: string
  /** Why a DSH may lack the service. If it has it, the members must be there. */
  optional?: string
}

const service = (usedIn: string, members: string, optional?: string): Service => ({
  usedIn,
  members: members.split(' ').filter(Boolean),
  optional,
})

export const SERVICES: Record<string, Service> = {
  agentPresets: service('agents/presets.ts, agents/create.ts', 'composeFrom composedPreset list mount serviceFor'),
  agents: service('agents/create.ts, agents/lifetime.ts', 'create get list'),
  apiProxy: service('agents/unsaved.ts', 'sessions.models', 'only in 0.1.0'),
  approval: service('log/rights.ts', 'config overrideOf'),
  commands: service('agents/slash-commands.ts', 'register', 'a profile may have no slash commands'),
  connection: service('web/fence.ts', ''),
  fileUploads: service('agents/unsaved.ts', '', 'not in 0.1.0'),
  goals: service('agents/goals.ts', 'get pause'),
  headlessStartup: service('plugin/profile.ts', '', 'only in the headless profile'),
  jobs: service('agents/jobs.ts', 'events.subscribe|onJobsChanged kill list wait'),
  llm: service('agents/models.ts, agents/routes.ts', 'listModels listProviders resolveCallConfig resolveModelInfo'),
  loader: service('plugin/profile.ts, plugin/copies.ts', 'await entries'),
  profileContext: service('plugin/settings.ts', 'patchPath', 'only from 0.2'),
  sandbox: service('agents/scratch.ts', ''),
  sandboxPolicy: service('log/rights.ts', 'defaultMode overrideOf'),
  sessionController: service('agents/lifetime.ts', 'resolveAgent', 'not in 0.1.0'),
  sessionPersistence: service('log/events.ts, erase/folders.ts', 'inspect|open list'),
  sessionProjectionCache: service('agents/cache.ts', 'write'),
  sessionQuery: service('log/events.ts', ''),
  sessions: service('log/events.ts, erase/lineage.ts', 'flush get list'),
  sessionTitle: service('agents/create.ts', 'rename'),
  settings: service('plugin/settings.ts', 'describe'),
  shell: service('agents/shell.ts', 'execute|run resolve'),
  shellEnv: service('agents/shell.ts', 'collect'),
  skills: service('agents/skills.ts', 'get'),
  spillStore: service('tools/spill.ts', 'saveText'),
  storageDomain: service('storage/domains.ts, erase/records.ts', 'get open'),
  subagentModelSelection: service('tools/lending.ts', '', 'not in 0.1.0'),
  subagents: service('erase/lineage.ts', 'listDescendants'),
  systemPrompt: service('tools/sections.ts', 'assemble context section variable'),
  terminalController: service('agents/shell.ts', 'list', 'only from 0.2'),
  terminals: service('agents/rights.ts', 'hasOwnerActivity kill list', 'only in some presets'),
  tokenMeter: service('agents/models.ts', 'measure'),
  tools: service(
    'tools/restrictions.ts, tools/vet-command.ts',
    'definitions|getAll|view execute guard register restrict',
  ),
  typert: service('agents/lifetime.ts', 'lookups.get'),
  webServer: service('web/routes.ts', 'register registerUpgrade'),
  workingDirectory: service('agents/create.ts', 'get set', 'only from 0.2.1'),
  workspaceChanges: service('agents/unsaved.ts', 'summary', 'only from 0.2'),
  workspaceRegistry: service(
    'agents/archive.ts, agents/workspaces.ts',
    'archiveSession archivedSessionIds create get list',
  ),
}

/** The members that `found` lacks. */
export function lacking(found: unknown, { members }: Service): string[] {
  const has = (path: string): boolean =>
    path.split('.').reduce((object, key) => (object as Record<string, unknown> | undefined)?.[key], found) !== undefined
  return members.filter(member => !member.split('|').some(has))
}
