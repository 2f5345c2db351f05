// The model reads only the message, so each says what failed, what changed and what to try.
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'
import { notStarted } from '@dsh-subagent-suite/template-library'

export const forbiddenTemplate = (id: string, nextMove: string): HarnessError =>
  notStarted('TEMPLATE_NOT_ALLOWED', `Your template does not allow you to start ${JSON.stringify(id)}`, nextMove)

export const badFolder = (folder: string, problem: string): HarnessError =>
  notStarted('INVALID_FOLDER', `A plugin chose the folder ${JSON.stringify(folder)}, ${problem}`, 'Tell the user.')

export const unconfinedWhilePlanning = (preset: string): HarnessError =>
  new HarnessError(
    `The ${preset} preset cannot be kept read-only, as plan mode needs; nothing was sent. Use another template, or wait until the plan is approved.`,
    'UNCONFINED_PRESET',
  )
