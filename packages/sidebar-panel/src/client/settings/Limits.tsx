import type { SettingChange } from '@dsh-subagent-suite/kit/client'
import {
  Button,
  FormNotices,
  Overwrite,
  Section,
  SelectField,
  SwitchField,
  TextField,
  useForm,
} from '@dsh-subagent-suite/kit/primitives'
import { type ReactNode, useState } from 'react'
import { useApp } from '../app.tsx'
import {
  addedModels,
  COUNTS,
  type Limit,
  LIMITS,
  limitsDraft,
  parseLimits,
  SWITCHES,
  type TemplateSettings,
} from './drafts.ts'
import { saveVetted } from './saving.ts'

export function Limits({ settings, writable }: { settings: TemplateSettings; writable: boolean }): ReactNode {
  const app = useApp()
  const { t } = app
  const [wasSaved, setWasSaved] = useState(false)
  const saved = limitsDraft(settings)
  const form = useForm({
    t,
    key: 'limits',
    saved,
    parse: parseLimits,
    save,
    draftOf: limitsDraft,
    onSaved: () => setWasSaved(true),
  })
  const edited = LIMITS.filter(limit => form.draft[limit] !== saved[limit])
  const whenFull = (['queue', 'refuse'] as const).map(id => ({ id, name: t(`whenFull.${id}`) }))

  // Only changed limits are saved, so the others still follow the row's config and the defaults.
  function save(values: Record<Limit, unknown>): Promise<void> {
    setWasSaved(false)
    const models = addedModels(saved.allowedModels, form.draft.allowedModels)
    return saveVetted(app, { models }, ...edited.map((limit): SettingChange => [[limit], values[limit]]))
  }

  return (
    <Section title={t('limits.title')} hint={t('limits.hint')}>
      <form aria-label={t('limits.title')} noValidate onSubmit={form.submit} onKeyDown={form.holdEscape}>
        <fieldset className="sas-fields" disabled={!writable}>
          {COUNTS.map(limit => (
            <TextField
              key={limit}
              label={t(`limit.${limit}`)}
              placeholder={t(limit === 'maxTreeTokens' || limit === 'maxMinutes' ? 'noLimit' : 'default')}
              inputMode="numeric"
              {...form.bind(limit)}
            />
          ))}
          <TextField label={t('limit.allowedModels')} placeholder={t('anyModel')} {...form.bind('allowedModels')} />
          <SelectField
            label={t('limit.whenFull')}
            none={t('default')}
            groups={[{ options: whenFull }]}
            {...form.bind('whenFull')}
          />
          {SWITCHES.map(limit => (
            <SwitchField key={limit} label={t(`limit.${limit}`)} none={t('default')} {...form.bind(limit)} />
          ))}
        </fieldset>
        <FormNotices form={form} />
        {writable && (
          <div className="sas-buttons">
            <span role="status" className="sas-hint">
              {form.isSaving ? t('saving') : edited.length > 0 ? t('unsaved') : wasSaved && t('saved')}
            </span>
            {edited.length > 0 && (
              <Button size="sm" variant="outline" onClick={form.discard}>
                {t('limits.discard')}
              </Button>
            )}
            <Button size="sm" variant={edited.length > 0 ? 'primary' : 'outline'} type="submit">
              {t('limits.save')}
            </Button>
            <Overwrite form={form} />
          </div>
        )}
      </form>
    </Section>
  )
}
