import { realpath } from 'node:fs/promises'
import type { Context } from '@deepseek-ai/cordis'
import { type Agent, workingDirectoryOf } from '@dsh-subagent-suite/kit/agents'
import { HarnessError, messageOf, unloadSignal } from '@dsh-subagent-suite/kit/plugin'
import {
  asContent,
  callerOf,
  defineTool,
  findByName,
  lendTools,
  objectOf,
  type ToolDefinition,
} from '@dsh-subagent-suite/kit/tools'
import { lastOffered, watchFixedToolLists } from '@dsh-subagent-suite/kit/unstable'
import type { Child } from '@dsh-subagent-suite/templates-core'
import type { FileChange, MergeJudge, MergeOutcome, MergeTest, SubagentWorktrees, Undone } from './api.ts'
import type { MergeAttempt } from './checked-merges.ts'
import { type NoteMerge, watchCheckedMerges } from './headless.ts'
import { recordOf } from './record.ts'
import type { Trials } from './trials.ts'
import { listNames, tellHowToUndo, tellOutcome, tellUndone } from './wording.ts'

const NAME = 'merge_subagent'

const STATUSES = ['merged', 'would-merge', 'conflict', 'resolving', 'undone', 'check-failed', 'refused'] as const

type Row = {
  name: string
  status: (typeof STATUSES)[number]
  /** Those that were merged, or those in conflict. */
  files: string[]
  text: string
}

interface Request {
  commit: boolean
  resolve: boolean
  /** Where the caller works. */
  folder: string
  test?: MergeTest
  signal: AbortSignal
}

const pathsOf = (files: readonly FileChange[]): string[] => files.map(({ path }) => path)

function endOf({ status, files }: Row): MergeAttempt['end'] {
  if (status === 'merged' || status === 'would-merge') return files.length > 0 ? 'accepted' : 'empty'
  return status === 'check-failed' ? status : 'refused'
}

function rowOf(name: string, outcome: MergeOutcome, folder: string): Row {
  const text = tellOutcome(outcome, folder)
  return 'files' in outcome
    ? { name, status: outcome.status, files: pathsOf(outcome.files), text }
    : { name, status: 'conflict', files: outcome.conflicts, text }
}

const refused = (name: string, what: string, error: unknown): Row => ({
  name,
  status: error instanceof HarnessError && error.code === 'CHECK_FAILED' ? 'check-failed' : 'refused',
  files: [],
  text: `not ${what}. ${messageOf(error)}`,
})

async function mergeOne(worktrees: SubagentWorktrees, child: Child, request: Request): Promise<Row> {
  const { commit, resolve, folder, test, signal } = request
  const row = rowOf(child.name, await worktrees.merge(child.id, { commit, test, signal }), folder)
  if (row.status !== 'conflict') return row
  if (!resolve) return { ...row, text: `${row.text} Call again with resolve: true to have it resolve that.` }
  const { conflicts } = await worktrees.update(child.id, { signal })
  if (conflicts.length === 0) return mergeOne(worktrees, child, { ...request, resolve: false })
  const text = `${row.text} It now has your files and is resolving that. Merge again after its result.`
  return { ...row, status: 'resolving', text }
}

async function mergeAll(worktrees: SubagentWorktrees, children: readonly Child[], request: Request): Promise<Row[]> {
  const rows: Row[] = []
  for (const child of children) {
    request.signal.throwIfAborted()
    rows.push(await mergeOne(worktrees, child, request).catch(error => refused(child.name, 'merged', error)))
  }
  return rows
}

async function previewAll(worktrees: SubagentWorktrees, children: readonly Child[], request: Request): Promise<Row[]> {
  const ids = children.map(({ id }) => id)
  const { commit, test, signal } = request
  const results = await worktrees.preview(ids, { commit, test, signal })
  return results.map((result, index) => {
    const name = children[index]?.name ?? ''
    if (result.status === 'rejected') return refused(name, 'merged', result.reason)
    const row = rowOf(name, result.value, request.folder)
    if (row.status !== 'conflict') return row
    return { ...row, text: `would conflict with your files or a subagent before it, in ${listNames(row.files)}.` }
  })
}

const membersOf = (group: Child | undefined, among: readonly Child[]): Child[] =>
  among.filter(({ parentId }) => parentId === group?.id)

/** Takes back the last merge of each, newest first. The children may have been deleted since. */
async function undoAll(
  worktrees: SubagentWorktrees,
  names: readonly string[],
  { parentId, children, signal }: { parentId: string; children: readonly Child[]; signal: AbortSignal },
): Promise<Row[]> {
  const merges = await worktrees.mergesOf(parentId)
  const latest = merges.filter(({ name }, index) => merges.findIndex(other => other.name === name) === index)
  const refuse = (problem: string): never => {
    const known = listNames(latest.map(({ name }) => name)) || 'none'
    throw new HarnessError(`${problem}; nothing was undone. Merges to undo in this repository: ${known}.`, 'NO_MERGE')
  }
  const chosen = names.flatMap(name => {
    if (name === '*') return latest
    const named = findByName(children, name, it => it.name)
    const members = new Set(membersOf(named, children).map(({ id }) => id))
    const ofMembers = latest.filter(({ childId }) => members.has(childId))
    if (ofMembers.length > 0) return ofMembers
    return findByName(latest, name, it => it.name) ?? refuse(`${listNames([name])} has no merge`)
  })
  if (chosen.length === 0) refuse('No merge was named')
  const rows: Row[] = []
  for (const { childId, name } of latest.filter(merge => chosen.includes(merge))) {
    signal.throwIfAborted()
    const toRow = (undone: Undone): Row => ({
      name,
      status: 'undone',
      files: pathsOf(undone.files),
      text: tellUndone(undone),
    })
    rows.push(await worktrees.undo(childId, { parentId }).then(toRow, error => refused(name, 'undone', error)))
  }
  return rows
}

function render(rows: readonly Row[]): string {
  const merged = rows.filter(({ status, files }) => status === 'merged' && files.length > 0).map(({ name }) => name)
  const lines = rows.map(({ name, text }) => `${JSON.stringify(name)}: ${text}`)
  return [...lines, ...(merged.length > 0 ? [tellHowToUndo(merged)] : [])].join('\n')
}

function select(children: readonly Child[], names: readonly string[], withWorktree: readonly Child[]): Child[] {
  const refuse = (problem: string): never => {
    const known = listNames(withWorktree.map(({ name }) => name)) || 'none'
    throw new HarnessError(`${problem}; nothing was merged. Subagents with a worktree: ${known}.`, 'UNKNOWN_CHILD')
  }
  const chosen = names.flatMap(name => {
    if (name === '*') return withWorktree
    const named = findByName(children, name, it => it.name) ?? refuse(`You have no subagent named ${listNames([name])}`)
    // A group at work may have members yet to start, and a merge of the others would look complete.
    const members = named.busy ? [] : membersOf(named, withWorktree)
    return members.length > 0 ? members : named
  })
  return chosen.length > 0 ? [...new Set(chosen)] : refuse('No subagent was named')
}

async function testFor(judge: MergeJudge | undefined, call: Parameters<MergeJudge>[0]): Promise<MergeTest> {
  if (judge) return judge(call)
  throw new Error('"check" needs the package @dsh-subagent-suite/checks, which is not installed.')
}

const mergeTool = (ctx: Context, worktrees: SubagentWorktrees, trials: Trials, note: NoteMerge): ToolDefinition =>
  defineTool({
    name: NAME,
    description: "Bring the work in your subagents' worktrees into your files. One that conflicts applies nothing.",
    parameters: {
      names: { type: 'array', items: { type: 'string' }, required: true, description: '"*" is all.' },
      commit: { type: 'boolean', description: "Also commit it, with each subagent's own commits." },
      check: {
        type: 'string',
        description: 'Shell command that tests each merge first, in a copy. One that fails is not applied.',
      },
      dry_run: { type: 'boolean' },
      resolve: { type: 'boolean', description: 'Have a subagent that conflicts take in your files and resolve it.' },
      undo: { type: 'boolean' },
    },
    output: {
      schema: {
        type: 'array',
        items: objectOf({
          name: { type: 'string', required: true },
          status: { type: 'string', enum: STATUSES, required: true },
          files: { type: 'array', items: { type: 'string' }, required: true },
          text: { type: 'string', required: true },
        }),
      },
      render: (_, rows) => asContent(render(rows)),
    },
    async execute({ names, check, commit = false, dry_run: dryRun = false, resolve = false, undo = false }, call) {
      const [caller, { signal }] = [callerOf(call), call]
      if (undo && dryRun) throw new HarnessError('An undo has no dry run; nothing was undone.', 'BAD_ARGUMENTS')
      if (undo && check) throw new HarnessError('An undo takes no check; nothing was undone.', 'BAD_ARGUMENTS')
      const children = ctx.subagentTemplates.reachableBy(caller.id)
      if (undo) return undoAll(worktrees, names, { parentId: caller.id, children, signal })
      const withWorktree = children.filter(({ id }) => worktrees.summaryOf(id))
      const chosen = select(children, names, withWorktree)
      const folder = await realpath(workingDirectoryOf(caller)).catch(() => '')
      const noteRow = (child: Child, row: Row): void =>
        note({ child, isChecked: Boolean(check), isDryRun: dryRun, end: endOf(row), text: row.text })
      const refuseAll = (error: unknown): never => {
        // "*" also names reviewers, which have nothing to merge.
        for (const child of chosen.filter(each => recordOf(each)?.unmerged?.files)) {
          noteRow(child, refused(child.name, 'merged', error))
        }
        throw new HarnessError(`Nothing was merged. ${messageOf(error)}`, 'CHECK_REFUSED')
      }
      const test = check
        ? await testFor(trials.judge, { parentId: caller.id, command: check, signal }).catch(refuseAll)
        : undefined
      const rows = await (dryRun ? previewAll : mergeAll)(worktrees, chosen, { commit, resolve, folder, test, signal })
      for (const child of withWorktree) {
        const row = rows[chosen.findIndex(({ id }) => id === child.id)]
        if (row) noteRow(child, row)
      }
      return rows
    },
  })

/** A session gets the tool with its first worktree child, or at once if that would spoil its prompt cache. It keeps it. */
export function lendMergeTool(ctx: Context, worktrees: SubagentWorktrees, trials: Trials): void {
  const templates = ctx.subagentTemplates
  const tool = mergeTool(ctx, worktrees, trials, watchCheckedMerges(ctx))
  const withoutCheck = { ...tool, unlisted: ['check'] }
  const unloaded = unloadSignal(ctx)
  const parents = new WeakSet<Agent>()
  const hasFixedTools = watchFixedToolLists(ctx, id => refresh(id))
  const { refresh } = lendTools(ctx, agent => {
    const isDue =
      parents.has(agent) ||
      (hasFixedTools(agent) && templates.mayDelegate(agent.id)) ||
      templates.reachableBy(agent.id).some(({ id }) => worktrees.summaryOf(id)) ||
      lastOffered(agent, NAME)
    if (isDue) parents.add(agent)
    return isDue && templates.allowsTool(agent.id, NAME) ? [trials.judge ? tool : withoutCheck] : []
  })
  trials.onJudgeChange = () => unloaded.aborted || refresh()
  ctx.on('subagent-templates/change', childId => {
    if (worktrees.summaryOf(childId)) refresh(templates.ownerOf(childId))
  })
}
