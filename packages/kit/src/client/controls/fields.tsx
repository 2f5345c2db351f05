import { type ReactNode, useId } from 'react'
import type { Choice } from '../../common/panel.ts'
import { useSharedText } from '../wording.ts'
import type { Binding } from './form.tsx'

interface FieldProps extends Binding {
  label: string
  hint?: string
  wide?: boolean
}

interface ControlProps {
  id: string
  value: string
  'aria-invalid': boolean
  'aria-describedby'?: string
  onChange(event: { target: { value: string } }): void
}

function Field(props: FieldProps & { control: (props: ControlProps) => ReactNode }): ReactNode {
  const { label, hint, wide, value, error, onChange, control } = props
  const id = useId()
  const note = error ?? hint
  return (
    <div className="sas-field" data-wide={wide || undefined}>
      <label htmlFor={id}>{label}</label>
      {control({
        id,
        value,
        'aria-invalid': error !== undefined,
        'aria-describedby': note && `${id}-note`,
        onChange: event => onChange(event.target.value),
      })}
      {note && (
        <p id={`${id}-note`} className={error ? 'sas-failure' : 'sas-hint'}>
          {note}
        </p>
      )}
    </div>
  )
}

interface TextProps extends FieldProps {
  rows?: number
  placeholder?: string
  autoFocus?: boolean
  readOnly?: boolean
  inputMode?: 'numeric'
}

export function TextField({ rows, placeholder, autoFocus, readOnly, inputMode, ...field }: TextProps): ReactNode {
  const extras = { placeholder, autoFocus, readOnly, inputMode, autoComplete: 'off' }
  return (
    <Field
      {...field}
      control={props => (rows ? <textarea rows={rows} {...props} {...extras} /> : <input {...props} {...extras} />)}
    />
  )
}

interface OptionGroup {
  label?: string
  options: Choice[]
}

interface SelectProps extends FieldProps {
  /** The label of the empty choice, if there is one. */
  none?: string
  groups: OptionGroup[]
  /** Labels a saved value that is no longer among the choices. It stays selected. */
  strayName?: string
}

export function SelectField({ none, groups, strayName, ...field }: SelectProps): ReactNode {
  const isStray = field.value !== '' && !groups.some(group => group.options.some(({ id }) => id === field.value))
  const optionsOf = ({ options }: OptionGroup): ReactNode =>
    options.map(({ id, name }) => (
      <option key={id} value={id}>
        {name}
      </option>
    ))
  const control = (props: ControlProps): ReactNode => (
    <select {...props}>
      {none && <option value="">{none}</option>}
      {isStray && <option value={field.value}>{strayName ?? field.value}</option>}
      {groups
        .filter(group => group.options.length > 0)
        .map((group, at) =>
          group.label === undefined ? (
            optionsOf(group)
          ) : (
            <optgroup key={at} label={group.label}>
              {optionsOf(group)}
            </optgroup>
          ),
        )}
    </select>
  )
  return <Field {...field} control={control} />
}

export function SwitchField(props: FieldProps & { none: string }): ReactNode {
  const t = useSharedText()
  const options = [
    { id: 'true', name: t('yes') },
    { id: 'false', name: t('no') },
  ]
  return <SelectField groups={[{ options }]} {...props} />
}
