// Every place where the suite reads or wraps something private of DSH. The import check refuses one anywhere else.
import { definePatches, type Patches } from './patch.ts'
import * as reaches from './reaches.ts'

export const PATCHES: Patches<typeof reaches> = definePatches(reaches, {
  adapterStream: {
    target: 'llm.adapterStream',
    why: "DSH's timeout starts again at every keep-alive, and no listener can cancel a request",
    sessions: 'Children. Other requests pass through unchanged',
    without: 'firstTokenSeconds and silenceSeconds do not apply',
  },
  agentControls: {
    target: 'agent.cancel and agent.send',
    why: 'No event tells of a stop or can hold a message back, and a closing agent would lose one',
    sessions: 'Children, and sessions that have delegated',
    without: 'DSH keeps its own delegation tools',
  },
  agentDisposer: {
    target: 'effect labelled agentLoop.lifecycle(id)',
    why: "Only an agent's creator can close it, and the web app drops its handles",
    sessions: 'Children, and sessions that are being erased',
    without: 'sessions cannot be closed or erased, and DSH keeps its own delegation tools',
  },
  agentOptions: {
    target: 'writable agent.options',
    why: "DSH puts the user's default model there when it opens a session again",
    sessions: 'Children',
    without: "a reopened child's workflow may run on the default model",
  },
  cancelCause: {
    target: 'agent.phase.abort',
    why: 'Nothing public says that a turn was cancelled and has not ended, or by whom',
    sessions: 'Read only. On DSH 0.1, the end of a stopped turn is logged in those that send or get mail',
    without: 'mail waits for the end of a turn, and DSH keeps its own delegation tools',
  },
  childWaits: {
    target: 'subagents.waitForChildren',
    why: "A goal, an editor and an SDK program wait only for DSH's own subagents, and no event extends that",
    sessions: 'Those that have a working child. Other waits end as they did',
    without: 'an editor or an SDK program does not wait for children',
  },
  fileWrite: {
    target: 'table.host.unit.publish',
    why: 'DSH has no batch of puts. Each rewrites the whole file, which takes seconds for 50 rows among 10,000',
    sessions: "None. Only the suite's own tables",
    without: 'a large store of subagents is slow to write',
  },
  inboxClaim: {
    target: 'inbox.claim',
    why: 'A step takes its messages before any hook runs, so results that are still being read would miss it',
    sessions: 'A parent, in its first step after it is opened',
    without: 'results from before a restart may come one request late',
  },
  logPath: {
    target: 'sessionPersistence.locate',
    why: 'DSH has no call that deletes a session, or that says where its folder is',
    sessions: 'Read only',
    without: 'sessions cannot be erased, and old logs are not checked in the background',
  },
  logReads: {
    target: 'sessionPersistence.findLog',
    why: 'DSH 0.2 refuses the logs that suite 0.1.0 wrote, and has no hook before a read',
    sessions: 'Logs that suite 0.1.0 wrote. Other old logs are checked once',
    without: 'a session of suite 0.1.0 may not open until the check of old logs has reached it',
  },
  quietClose: {
    target: 'events._hooks',
    why: 'A page drops a session from its list when it hears that its agent closed',
    sessions: 'Idle children',
    without: 'idle children stay open',
  },
  rowConfig: {
    target: 'event internal/config',
    why: "No public call evaluates a row's !!js, or refuses an edit of its config",
    sessions: "None. Only the suite's own rows",
    without: 'settings are not checked as they are saved, nor taken over from a replaced row',
  },
  sandboxArguments: {
    target: 'sandbox.runnerArgv',
    why: 'The read-only sandbox has no temporary folder, which most test runners need',
    sessions: 'Read-only children. Other commands pass through unchanged',
    without: 'a read-only child has no temporary folder',
  },
  shellVariables: {
    target: 'shellEnv.collect',
    why: 'A plugin may add only variables that start with DSH_, and a checkout needs its own PATH',
    sessions: 'Children in worktrees. Other commands pass through unchanged',
    without: "a worktree child's commands may use its parent's Python environment",
  },
  stagedFiles: {
    target: 'fileUploads.stagedFiles',
    why: 'A close would lose a file that the user has attached and not sent',
    sessions: 'Read only',
    without: 'idle children stay open',
  },
  toolRegistry: {
    target: 'tools.view and tools.layers',
    why: "Before 0.2.2 no public call lists inherited tools, and on 0.2.1 none replaces DSH's own subagent",
    sessions: "Every session, since each is offered our subagent in place of DSH's",
    without: 'DSH keeps its own delegation tools',
  },
  unarchive: {
    target: 'workspaceRegistry.setState',
    why: 'DSH 0.1 has no call that takes a session off the archive',
    sessions: 'Sessions that are being erased or restored',
    without: 'no session can leave the archive',
  },
  chatRows: {
    target: 'uiConversation.events.refresh',
    why: 'DSH 0.2 folds tool calls and mid-turn messages out of sight',
    sessions: "The suite's rows. Other rows pass through unchanged",
    without: "a subagent's cards may be folded away",
    inPage: true,
  },
  collapsedColumn: {
    target: '[data-details-collapsed]',
    why: 'DSH 0.1 gives the details column no width in a narrow window',
    sessions: 'None. The layout changes only while the panel is open',
    without: 'the panel needs a wide window',
    inPage: true,
  },
  newChat: {
    target: 'uiWorkspace.createInWorkspace or workspaces.connectWorkspace',
    why: 'A new chat reuses a session that has had no turn, which can be a queued child',
    sessions: 'Children, which a new chat passes over',
    without: 'a new chat may open in a queued child',
    inPage: true,
  },
  sessionList: {
    target: 'sessions.list.set',
    why: "DSH 0.2 lists a session's subagents from its log, which goes on naming an erased one",
    sessions: 'Erased subagents, which are left out. Other entries pass through unchanged',
    without: "an erased subagent stays in its parent's menu",
    inPage: true,
  },
  stockViews: {
    target: 'slots.entries',
    why: 'A view replaces a whole kind of row, and DSH does not export its own',
    sessions: "The suite's messages. Other inputs go to DSH's view unchanged",
    without: "a subagent's messages show as plain text",
    inPage: true,
  },
})
