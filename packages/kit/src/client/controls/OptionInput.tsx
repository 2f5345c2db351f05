import type { ReactNode } from 'react'
import type { OptionField } from '../../common/options.ts'
import { choicesOf } from '../options.ts'
import { usePanel } from '../panel.ts'
import { localize, useSharedText } from '../wording.ts'
import { SelectField, SwitchField, TextField } from './fields.tsx'
import type { Binding } from './form.tsx'

/** The control that suits the option's schema. `parseOption` reads its text. */
export function OptionInput({ option, ...binding }: Binding & { option: OptionField }): ReactNode {
  const t = useSharedText()
  const { type } = option.schema
  const hint = localize(usePanel(), { en: option.help, ...option.translatedHelp })
  const field = { label: option.name, hint, ...binding }
  if (type === 'boolean') return <SwitchField none={t('default')} {...field} />
  const values = choicesOf(option)?.map(value => ({ id: value, name: value }))
  if (values) return <SelectField none={t('default')} groups={[{ options: values }]} {...field} />
  if (type === 'array') return <TextField rows={2} wide placeholder={t('onePerLine')} {...field} />
  if (type === 'object' || type === undefined) return <TextField rows={3} wide placeholder="JSON" {...field} />
  return <TextField {...field} />
}
