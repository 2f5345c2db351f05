// Saves settings once the server has found nothing wrong in them.
import { callHost, Refused, type SettingChange } from '@dsh-subagent-suite/kit/client'
import type { Vetted } from '@dsh-subagent-suite/templates-core'
import { CALLS_PATH } from '../../protocol.ts'
import type { App } from '../app.tsx'
import type { Mistake } from './drafts.ts'

/** Only what was edited, so that an older mistake does not block the save of something else. */
export interface Edited {
  models: string[]
  options?: Record<string, unknown>
}

async function vet({ models, options = {} }: Edited): Promise<void> {
  if (models.length === 0 && Object.keys(options).length === 0) return
  const { unknownModels, knownModels, wrongOptions } = (await callHost(`${CALLS_PATH}/vet`, {
    models,
    options,
  })) as Vetted
  const errors: Record<string, Mistake> = {}
  if (unknownModels.length > 0)
    errors.allowedModels = ['error.unknownModels', { names: unknownModels.join(', '), known: knownModels }]
  for (const [name, cause] of Object.entries(wrongOptions)) errors[`option.${name}`] = ['error.wrongOption', { cause }]
  if (Object.keys(errors).length > 0) throw new Refused(errors)
}

export async function saveVetted(
  { templateSettings }: App,
  edited: Edited,
  ...changes: SettingChange[]
): Promise<void> {
  const { revision } = templateSettings.getSnapshot()
  await vet(edited)
  // `changes` were worked out from the settings as they were before that request.
  if (templateSettings.getSnapshot().revision !== revision)
    throw Object.assign(new Error('The settings have changed.'), { code: 'behind' })
  await templateSettings.save(...changes)
}
