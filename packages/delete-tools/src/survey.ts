// Finds out what exists. Never during a sweep: DSH's listing fails if a folder goes while it reads.
import type { Context } from '@deepseek-ai/cordis'
import {
  describeSubagents,
  findSessionFolders,
  readLineage,
  reportersTo,
  type SubagentRecord,
} from '@dsh-subagent-suite/host/erase'
import type { Erasures } from './erasures.ts'
import { type Survey, walk } from './plan.ts'

const hasHeaderlessLog = ({ lineage, folders }: Survey): boolean =>
  folders?.keys().some(id => !lineage.has(id)) ?? false

/** Enough to erase the trees below these sessions. */
export async function takeSurvey(ctx: Context, erasures: Erasures, rootIds: readonly string[]): Promise<Survey> {
  const survey = { lineage: await readLineage(ctx), folders: await findSessionFolders(ctx), records: erasures.records }
  if (!hasHeaderlessLog(survey)) return survey
  // Such a log names no parent, but its parent's log may name it.
  const addStored = (records: readonly SubagentRecord[]): unknown =>
    survey.records.push(...records.filter(({ id }) => survey.folders?.has(id) && !survey.lineage.has(id)))
  for (const id of rootIds) addStored(await describeSubagents(ctx, id))
  for (const { id } of walk(survey, rootIds)) addStored(await reportersTo(ctx, id))
  return survey
}

/** Adds labels, and children whose logs are gone. It costs a second pass over every header. */
export async function withRecords(ctx: Context, survey: Survey, callerId: string): Promise<Survey> {
  const [described, reporters] = await Promise.all([describeSubagents(ctx, callerId), reportersTo(ctx, callerId)])
  return { ...survey, records: [...described, ...reporters, ...survey.records] }
}
