// The agents that DSH runs: finding and stopping them, their rights, and commands in their sandbox.
export {
  type Agent,
  type Command,
  type CommandResult,
  directoryOf,
  eachAgent,
  hasOpenCommands,
  liveAgent,
  openAgent,
  runCommand,
  stopTurn,
  workingDirectoryOf,
} from '@dsh-subagent-suite/host/agents'
export { isPlanning, type Rights, rightsOf, type Sandbox } from '@dsh-subagent-suite/host/log'
export { type CommandEnd, commandOf, onCommandEnd, vetCommand, type Vetting } from '@dsh-subagent-suite/host/tools'
export { idleWithin } from './idle.ts'
