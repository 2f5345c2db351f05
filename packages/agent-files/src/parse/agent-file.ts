// What one file can turn out to hold.
import type { Agent } from './agent.ts'
import type { Rule } from './rule.ts'

export type AgentFile =
  | Agent
  /** Its `rules` are for every opencode agent, wherever that is defined. */
  | { kind: 'opencode-config'; agents: AgentFile[]; rules: Rule[] }
  /** `roleFiles` are parts of its agents, and no agents by themselves. */
  | { kind: 'codex-config'; agents: AgentFile[]; roleFiles: string[] }
  /** `agents` holds only the faults of plugins that cannot be read. */
  | { kind: 'claude-plugins'; agents: AgentFile[]; plugins: Plugin[] }
  | { kind: 'claude-settings'; bans: Bans; enabledPlugins: Map<string, boolean>; hasGuards: boolean }
  | GeminiLimits
  /** With an `id`, a config switches off that agent wherever it is defined. */
  | { kind: 'disabled'; id?: string }
  /** `id` is the name that it gives itself, if that can be made out. */
  | { kind: 'broken'; cause: string; id?: string }

/** One of Claude Code's plugins. */
export interface Plugin {
  /** `name@marketplace`, by which settings switch it on and off. */
  key: string
  name: string
  root: string
  /** It is installed for this project alone. */
  project: string | undefined
  isOnByDefault: boolean
  /** The folders and files that hold its agents. */
  paths: string[]
}

/** The rules of one settings file, as written. */
export type Bans = Record<'ask' | 'deny', string[]>

/** What one of Gemini CLI's settings or policy files says of its agents. */
export interface GeminiLimits {
  kind: 'gemini-limits'
  lists: Rule[][]
  policy: PolicyRule[]
  enabledAgents: Map<string, boolean>
}

/** Among the policy files of one folder, the rule with the highest priority decides. */
export interface PolicyRule {
  rule: Rule
  priority: number
  /** It is for this agent alone. */
  agent: string | undefined
}
