// The model reads only the message, so each says what failed, what changed and what to try.
import { HarnessError, messageOf, type Problem } from '@dsh-subagent-suite/kit/plugin'
import { notStarted } from '@dsh-subagent-suite/template-library'
import type { GroupRunner } from './api.ts'

type Nouns = NonNullable<GroupRunner['nouns']>

export const blankName = (): HarnessError =>
  notStarted('INVALID_NAME', 'The name is blank', 'Give a short name that says what it does.')

export const longName = (max: number): HarnessError =>
  notStarted('INVALID_NAME', `The name is over the limit of ${max} characters`, 'Give a shorter one.')

export const reservedName = (): HarnessError =>
  notStarted('INVALID_NAME', 'The name "*" stands for all your subagents', 'Give another name.')

export const takenName = (name: string): HarnessError =>
  notStarted(
    'NAME_TAKEN',
    `You already have a subagent named ${JSON.stringify(name)}`,
    'Give another name, message that one, or delete it to free its name.',
  )

export const blankPrompt = (): HarnessError =>
  notStarted('INVALID_PROMPT', 'The prompt is blank', 'Describe the whole task: the subagent sees nothing else.')

export const longMessage = (bytes: number): HarnessError =>
  new HarnessError(
    `The message is ${bytes} bytes, over the limit of 1 MB; nothing was sent. Put the text in a file and send its path.`,
    'MESSAGE_TOO_LARGE',
  )

export const longPrompt = (bytes: number): HarnessError =>
  notStarted(
    'MESSAGE_TOO_LARGE',
    `The prompt is ${bytes} bytes, over the limit of 1 MB`,
    'Put the text in a file and give its path.',
  )

export const tooDeep = (max: number): HarnessError =>
  notStarted('MAX_DEPTH', `You are at the deepest level that may exist (maxDepth: ${max})`, 'Do the work yourself.')

export const treeFull = (max: number): HarnessError =>
  notStarted(
    'MAX_TREE_SIZE',
    `This tree of sessions has all the subagents it may have (maxTreeSize: ${max})`,
    'Message an idle one, delete finished ones, or do the work yourself.',
  )

export const shareFull = (max: number, { group, member }: Nouns): HarnessError =>
  notStarted(
    'MAX_TREE_SIZE',
    `One ${member} of a ${group} may have ${max} subagents under it (maxTreeSize / maxActiveSubagents)`,
    'Message an idle one, or do the work yourself.',
  )

export const tooManyActive = (max: number): HarnessError =>
  new HarnessError(
    `You have as many working subagents as you may (maxActiveSubagents: ${max}); nothing was started. Wait for one to finish, or interrupt one.`,
    'MAX_ACTIVE',
  )

export const budgetSpent = (name: string, limit: string): HarnessError =>
  new HarnessError(
    `This tree's subagents have spent what they may (${name}: ${limit}); nothing was started. Do the work yourself, or ask the user to raise the limit.`,
    name.replace(/[A-Z]/g, '_$&').toUpperCase(),
  )

export const closedParent = (id: string): HarnessError =>
  notStarted('PARENT_CLOSED', `Session ${JSON.stringify(id)} is closed or being deleted`, 'Delegate from an open one.')

export const spawnFailed = (cause: unknown): HarnessError =>
  notStarted(
    'SPAWN_FAILED',
    `The session could not be created (${messageOf(cause)})`,
    'Try again, and tell the user if it keeps failing.',
  )

export const unknownChild = (id: string): HarnessError =>
  new HarnessError(`Session ${JSON.stringify(id)} is not a subagent, or has been deleted.`, 'UNKNOWN_CHILD')

export const archivedChild = (name: string): HarnessError =>
  new HarnessError(
    `The user has archived subagent ${JSON.stringify(name)}; nothing was sent. Start another, or ask the user to restore it.`,
    'CHILD_ARCHIVED',
  )

export const endedChild = (name: string): HarnessError =>
  new HarnessError(
    `The log of subagent ${JSON.stringify(name)} cannot be read; nothing was sent. Delete it and start another.`,
    'CHILD_ENDED',
  )

export const noParent = (): HarnessError =>
  new HarnessError('Your parent has been deleted; nothing was sent. Decide for yourself.', 'PARENT_DELETED')

export const badOption = (problem: string): HarnessError =>
  notStarted('INVALID_OPTION', problem.replace(/\.$/, ''), 'Correct it, or leave it out.')

/** A listener's own words, which should say what to do next. */
export const refusedByPlugin = (cause: unknown): HarnessError =>
  new HarnessError(
    `${messageOf(cause).replace(/\.?$/, '.')} No subagent was started.`,
    cause instanceof HarnessError ? cause.code : 'SPAWN_REFUSED',
    { cause },
  )

export const queueFull = (max: number): HarnessError =>
  new HarnessError(
    `You have as many queued subagents as you may (maxQueued: ${max}); nothing was started. Wait for some to finish.`,
    'MAX_QUEUED',
  )

export const stoppedMeanwhile = (): HarnessError =>
  new HarnessError('You were stopped; nothing was started or sent.', 'STOPPED')

export const tooManyExchanges = (name: string, max: number): HarnessError =>
  new HarnessError(
    `Subagent ${JSON.stringify(name)} and its parent have had ${max} exchanges since the user last wrote (maxExchanges); nothing was sent. End your turn and say where things stand. A message from the user lets you go on.`,
    'MAX_EXCHANGES',
  )

export const noRunner = (name: string): HarnessError =>
  new HarnessError(
    `The plugin that runs ${JSON.stringify(name)} is not loaded; nothing was sent. Tell the user.`,
    'NO_RUNNER',
  )

export const nestedGroup = ({ group }: Nouns): HarnessError =>
  notStarted(
    'NESTED_GROUP',
    `You work for a ${group}, so you cannot start one`,
    'Start single subagents, or do the work yourself.',
  )

export const blocked = ({ location, message }: Problem): HarnessError =>
  new HarnessError(
    `No subagent can start work until the user puts this right. Tell the user. In ${location}: ${message}`,
    'BLOCKED',
  )
