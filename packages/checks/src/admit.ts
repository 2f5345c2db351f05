// Decides whether a new child may have its check.
import type { Context } from '@deepseek-ai/cordis'
import { type Agent, openAgent, vetCommand, type Vetting } from '@dsh-subagent-suite/kit/agents'
import { withUserReason } from '@dsh-subagent-suite/kit/common'
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import type { Json, Option, Plan } from '@dsh-subagent-suite/templates-core'
import { KEY, recordOf } from './record.ts'
import { requireInside } from './run.ts'
import { quote } from './wording.ts'

const MAX_COMMAND_CHARS = 4000

export function checkCommand(command: Json): void {
  if (typeof command !== 'string' || command.trim() === '' || command.includes('\0')) {
    throw new Error('it must be a shell command, such as "npm test"')
  }
  if (command.length > MAX_COMMAND_CHARS) {
    throw withUserReason(new Error(`it is over ${MAX_COMMAND_CHARS} characters. Put it in a script, and name that`), {
      en: `A check may have ${MAX_COMMAND_CHARS} characters. Put a longer one in a script.`,
      zh: `检查命令最多 ${MAX_COMMAND_CHARS} 个字符。更长的请写成脚本。`,
    })
  }
}

export const OPTION: Option = {
  name: 'check',
  schema: {
    type: 'string',
    description:
      'Shell command that proves the work, such as its tests. Give one for code changes. Runs when it answers; ' +
      'failures go back to it twice. You get the verdict. With items and isolation: best of N.',
  },
  help: 'A shell command that runs when the child has answered. A failure goes back to the child, twice at most.',
  translatedHelp: { zh: '子代理答复后运行的 shell 命令。失败会退回给它，最多两次。' },
  check: checkCommand,
}

/** Throws unless the session could run the command itself. */
export async function requireAllowed(agent: Agent, vetting: Vetting): Promise<void> {
  const objection = await vetCommand(agent, vetting)
  if (objection === undefined) return
  const problem = `The check ${quote(vetting.command)} counts as a shell call of yours, and was refused`
  throw new HarnessError(`${problem}: ${objection.replace(/\.?$/, '.')} Give another check, or none.`, 'CHECK_REFUSED')
}

/** Runs before any plugin has made a folder for the child, because the user may take long to approve. */
export async function admit(ctx: Context, plan: Plan): Promise<void> {
  const { request, template, signal } = plan
  const command = request.options.check
  if (typeof command !== 'string') return
  const ofTemplate = template.options?.check
  const isTemplates = command === ofTemplate
  const isUsersOwn = isTemplates && template.origin === 'configured'
  const isGroups = recordOf(ctx.subagentTemplates.child(request.groupId ?? ''))?.command === command
  if (!isUsersOwn && !isGroups) {
    const source = isTemplates ? ` (from ${template.location ?? `template ${quote(template.id)}`})` : ''
    const purpose = `The check of subagent ${quote(request.name)}${source}`
    // A template from a file has a command that neither the user nor the model has chosen.
    const ask = isTemplates ? 'always' : request.byUser ? 'never' : undefined
    await requireAllowed(await openAgent(ctx, request.parentId), { command, purpose, ask, signal })
  }
  if (typeof ofTemplate === 'string') {
    plan.notes.push(
      `${isTemplates ? 'Its template has the' : "Yours replaces its template's"} check ${quote(ofTemplate)}.`,
    )
  }
  plan.data[KEY] = { command }
}

/** Runs once the child has its checkout, if it gets one. */
export async function admitInCheckout(ctx: Context, { id, request }: Plan): Promise<void> {
  const command = request.options.check
  if (typeof command !== 'string') return
  const checkout = await ctx.get('subagentWorktrees')?.checkoutOf(id)
  if (checkout) await requireInside(checkout, await openAgent(ctx, request.parentId), command)
}
