// The model reads only the message, so each says what failed, what changed and what to try.
import { withUserReason } from '@dsh-subagent-suite/kit/common'
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import { notStarted } from '@dsh-subagent-suite/template-library'

export const forbiddenTemplate = (id: string, nextMove: string): HarnessError =>
  notStarted('TEMPLATE_NOT_ALLOWED', `Your template does not allow you to start ${JSON.stringify(id)}`, nextMove)

export const forbiddenArgument = (argument: string): HarnessError =>
  withUserReason(notStarted('ARGUMENT_NOT_ALLOWED', `Your template bans that value of ${argument}`, 'Give another.'), {
    argument,
    en: `This session’s rules ban this value of “${argument}”. Change it, or start the subagent from the session above.`,
    zh: `本会话的规则禁止“${argument}”使用此值。请修改，或从上级会话启动。`,
  })

export const badFolder = (folder: string, problem: string): HarnessError =>
  notStarted('INVALID_FOLDER', `A plugin chose the folder ${JSON.stringify(folder)}, ${problem}`, 'Tell the user.')

export const unconfinedWhilePlanning = (preset: string): HarnessError =>
  new HarnessError(
    `The ${preset} preset cannot be kept read-only, as plan mode needs; nothing was sent. Use another template, or wait until the plan is approved.`,
    'UNCONFINED_PRESET',
  )
