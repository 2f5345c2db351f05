import { Button } from '@dsh-subagent-suite/host/primitives'
import { type FormEvent, type KeyboardEvent, type ReactNode, useId, useState } from 'react'
import type { Choice } from '../../protocol.ts'
import { useApp } from '../app.tsx'
import { type Action, useAction } from '../ui/action.ts'
import { Failure } from '../ui/controls.tsx'
import type { Errors, Parsed } from './drafts.ts'

export interface Binding {
  value: string
  error?: string
  onChange(this: void, value: string): void
}

interface Submission {
  saving: Action
  submit(this: void, event: FormEvent<HTMLFormElement>): void
  /** At Escape DSH closes its settings, and what was typed would go with them. */
  holdEscape(this: void, event: KeyboardEvent): void
}

export interface Form<D> extends Submission {
  draft: D
  errors: Errors<D>
  change(this: void, change: Partial<D>): void
  reset(this: void): void
  bind(this: void, key: { [K in keyof D]: D[K] extends string ? K : never }[keyof D]): Binding
}

/** What was typed lies over `saved` until it is saved itself. Errors show from the first attempt on. */
export function useForm<D, V>(saved: D, parse: (draft: D) => Parsed<D, V>, save: (value: V) => Promise<void>): Form<D> {
  const { t } = useApp()
  const [typed, setTyped] = useState<Partial<D>>({})
  const [attempted, setAttempted] = useState(false)
  const saving = useAction()
  const draft = { ...saved, ...typed }
  const parsed = parse(draft)
  const errors: Errors<D> = attempted ? parsed.errors : {}
  const change = (next: Partial<D>): void => setTyped(before => ({ ...before, ...next }))
  return {
    draft,
    errors,
    saving,
    change,
    reset: () => setTyped({}),
    bind(key) {
      const error = errors[key]
      return {
        value: draft[key] as string,
        error: error && t(error),
        onChange: value => change({ [key]: value } as Partial<D>),
      }
    },
    holdEscape(event) {
      if (event.key === 'Escape' && JSON.stringify(draft) !== JSON.stringify(saved)) event.stopPropagation()
    },
    submit(event) {
      const form = event.currentTarget
      event.preventDefault()
      setAttempted(true)
      if (Object.values(parsed.errors).some(Boolean)) {
        requestAnimationFrame(() => form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus())
      } else saving.run(() => save(parsed.value))
    },
  }
}

export function Editor(props: {
  label: string
  form: Submission
  onCancel: () => void
  children: ReactNode
}): ReactNode {
  const { t } = useApp()
  return (
    <form
      className="sas-editor"
      aria-label={props.label}
      noValidate
      onSubmit={props.form.submit}
      onKeyDown={props.form.holdEscape}
    >
      <div className="sas-fields">{props.children}</div>
      <Failure>{props.form.saving.failure}</Failure>
      <div className="sas-buttons">
        <Button size="sm" variant="outline" onClick={props.onCancel}>
          {t('cancel')}
        </Button>
        <Button size="sm" variant="primary" type="submit">
          {t('save')}
        </Button>
      </div>
    </form>
  )
}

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

export interface OptionGroup {
  label?: string
  options: Choice[]
}

interface SelectProps extends FieldProps {
  /** What the empty value means, if it is on offer. */
  none?: string
  groups: OptionGroup[]
  /** Names a saved value that is not on offer now. It stays chosen. */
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
