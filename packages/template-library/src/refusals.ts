// The model reads only the message, so each says what failed, what changed and what to try.
import { HarnessError } from '@dsh-subagent-suite/kit/plugin'

export const notStarted = (code: string, cause: string, nextMove: string): HarnessError =>
  new HarnessError(`${cause}; no subagent was started. ${nextMove}`, code)

export const unknownTemplate = (id: string, choices: string): HarnessError =>
  notStarted('UNKNOWN_TEMPLATE', `There is no template ${JSON.stringify(id.slice(0, 200))}`, choices)

export const unusableTemplate = (id: string, problem: string): HarnessError =>
  notStarted(
    'UNUSABLE_TEMPLATE',
    `Template ${JSON.stringify(id)} cannot be used: ${problem.replace(/\.$/, '')}`,
    'Use another template, or tell the user.',
  )

export const unconfinedPreset = (id: string, preset: string): HarnessError =>
  notStarted(
    'UNCONFINED_PRESET',
    `Template ${JSON.stringify(id)} runs on the ${preset} preset, which can act outside your sandbox`,
    'Use another template, or ask the user for full access.',
  )

export const wrongModel = (name: string, isKnown: boolean, choices: string): HarnessError =>
  notStarted(
    isKnown ? 'MODEL_NOT_ALLOWED' : 'UNKNOWN_MODEL',
    `${JSON.stringify(name.slice(0, 200))} ${isKnown ? 'is not among the allowedModels' : 'does not name one model'}`,
    `Leave out model, or give one of: ${choices}.`,
  )
