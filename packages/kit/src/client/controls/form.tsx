import type { Translate } from '@dsh-subagent-suite/host/client'
import { Button } from '@dsh-subagent-suite/host/primitives'
import { type FormEvent, type KeyboardEvent, type ReactNode, useLayoutEffect, useState } from 'react'
import { explain } from '../action.ts'
import { isSame, type FormMistake, type Parsed, Refused } from '../drafts.ts'
import { type Edit, usePanel, useStore } from '../panel.ts'
import { type SharedPhrase, useSharedText } from '../wording.ts'
import { Failure } from './buttons.tsx'

export interface Binding {
  value: string
  error?: string
  onChange(this: void, value: string): void
}

interface Submission {
  isSaving: boolean
  /** Why the last save failed. */
  failure?: string
  /** Says that what is being edited was changed or removed elsewhere. */
  warning?: string
  /** A field was changed both here and elsewhere. */
  hasClash: boolean
  submit(this: void, event: FormEvent<HTMLFormElement>): void
  discard(this: void): void
  /** Stops Escape from closing DSH's settings in the middle of an edit. */
  holdEscape(this: void, event: KeyboardEvent): void
}

export interface Form<D> extends Submission {
  draft: D
  /** Nothing has been typed yet, so the user has just opened it. */
  isFresh: boolean
  errorOf(this: void, key: keyof D): string | undefined
  change(this: void, change: Partial<D>): void
  bind(this: void, key: keyof D): Binding
}

interface FormOptions<D, V, K extends string> {
  /** Words the errors of `parse`. */
  t: Translate<K | SharedPhrase>
  /** Names the form among the panel's edits. */
  key: string
  saved: D
  /** Its entry has been removed, so the edit goes on from what it began with. */
  isGone?: boolean
  parse(this: void, draft: D): Parsed<D, V, NoInfer<K> | SharedPhrase>
  /** It may throw `Refused`. */
  save(this: void, value: V, draft: D): Promise<void>
  /** How a value reads once it is saved. What is typed during the save is checked against that. */
  draftOf?(this: void, value: V): Partial<D>
  /** The key of the saved entry's form, which takes over what was typed during the save. */
  keyOf?(this: void, value: V): string
  /** Words a field whose draft is not what the user reads. */
  describe?: { [F in keyof D]?: (value: D[F]) => string }
  onSaved(this: void): void
}

interface Attempt<D> {
  form: HTMLFormElement
  /** The server's errors, each of which stands until its field is no longer as in `draft`. */
  refused?: { draft: D; errors: Refused['errors'] }
}

const differences = (from: object, to: object): [string, unknown][] =>
  Object.entries(from).filter(([key, value]) => !isSame(value, (to as Record<string, unknown>)[key]))

/** The names of the unsaved edits of one kind whose entries are not among `names`. */
export function useOrphans(prefix: string, names: readonly string[]): string[] {
  const edits = [...useStore(usePanel().edits)].filter(
    ([key, { saving }]) => key.startsWith(prefix) && saving !== 'change',
  )
  return edits.map(([key]) => key.slice(prefix.length)).filter(name => !names.includes(name))
}

/** Shows what was typed over what is saved, so a field that was not touched follows a change made elsewhere. */
export function useForm<D extends object, V, K extends string>({
  t,
  key,
  isGone,
  parse,
  save,
  draftOf,
  keyOf,
  describe,
  onSaved,
  ...options
}: FormOptions<D, V, K>): Form<D> {
  const panel = usePanel()
  const { edits } = panel
  const edit = useStore(edits).get(key)
  const [attempt, setAttempt] = useState<Attempt<D>>()
  // The focus moves as the errors appear. Any later, it could leave a field in which the user has begun to type.
  useLayoutEffect(() => {
    const invalid = attempt?.form.querySelector<HTMLElement>('[aria-invalid=true]')
    invalid?.focus()
    // The error is below its field, and the focus scrolls to neither if it was there already.
    invalid?.closest('.sas-field')?.scrollIntoView({ block: 'nearest' })
  }, [attempt])
  const saved = isGone ? { ...options.saved, ...edit?.base } : options.saved
  const draft: D = { ...saved, ...edit?.typed }
  const parsed = parse(draft)
  const errors: typeof parsed.errors = attempt && !edit?.saving ? parsed.errors : {}
  const changedElsewhere = edit && !edit.saving ? differences(edit.base, saved).map(([field]) => field) : []
  const clashes = changedElsewhere.filter(field => !isSame(draft[field as keyof D], saved[field as keyof D]))

  function put(at: string, next: Edit | undefined): void {
    const all = new Map(edits.getSnapshot())
    if (next) all.set(at, next)
    else all.delete(at)
    edits.set(all)
  }
  const latest = (): Edit => edits.getSnapshot().get(key) ?? { base: saved, typed: {} }
  // An edit that began during a save has a base only for the fields that were typed in then.
  useLayoutEffect(() => {
    if (!edit || isGone || Object.entries(saved).every(([field, value]) => field in edit.base || value === undefined))
      return
    put(key, { ...latest(), base: { ...saved, ...latest().base } })
  })

  async function store(form: HTMLFormElement): Promise<void> {
    put(key, { ...latest(), saving: isGone ? 'again' : 'change', failure: undefined })
    try {
      await save(parsed.value, draft)
    } catch (error) {
      const isRefused = error instanceof Refused
      put(key, { ...latest(), saving: undefined, failure: isRefused ? undefined : explain(panel, error as Error) })
      if (isRefused) setAttempt({ form, refused: { draft, errors: error.errors } })
      return
    }
    const later = differences(latest().typed, draft)
    put(key, undefined)
    const written: Partial<D> = draftOf?.(parsed.value) ?? saved
    const base = Object.fromEntries(later.map(([field]) => [field, written[field as keyof D]]))
    if (later.length > 0) put(keyOf?.(parsed.value) ?? key, { base, typed: Object.fromEntries(later) })
    onSaved()
  }

  const word = (mistake: FormMistake<K | SharedPhrase>): string =>
    typeof mistake === 'string' ? t(mistake) : t(...mistake)
  function errorOf(field: keyof D): string | undefined {
    const { refused } = attempt ?? {}
    const stands = refused && isSame(refused.draft[field], draft[field])
    const mistake =
      errors[field] ?? (stands ? (refused.errors[field as string] as FormMistake<K> | undefined) : undefined)
    if (mistake) return word(mistake)
    if (!clashes.includes(field as string)) return undefined
    const value = describe?.[field]?.(saved[field]) ?? String(saved[field])
    return value === '' ? t('form.cleared') : t('form.clash', { value })
  }
  const change = (next: Partial<D>): void => put(key, { ...latest(), typed: { ...latest().typed, ...next } })

  return {
    draft,
    isFresh: !edit,
    isSaving: edit?.saving !== undefined,
    failure: edit?.failure,
    change,
    errorOf,
    warning:
      isGone && edit?.saving !== 'change'
        ? t('form.gone')
        : changedElsewhere.length > 0
          ? t('form.changed')
          : undefined,
    discard: () => put(key, undefined),
    bind: field => ({
      value: draft[field] as string,
      error: errorOf(field),
      onChange: value => change({ [field]: value } as Partial<D>),
    }),
    holdEscape(event) {
      if (event.key === 'Escape' && !isSame(draft, saved)) event.stopPropagation()
    },
    submit(event) {
      event.preventDefault()
      if (latest().saving) return
      setAttempt({ form: event.currentTarget })
      const overwrites = (event.nativeEvent as SubmitEvent).submitter?.hasAttribute('data-overwrite')
      if (!Object.values(parsed.errors).some(Boolean) && (clashes.length === 0 || overwrites))
        void store(event.currentTarget)
    },
    hasClash: clashes.length > 0,
  }
}

/** What stands between a form's fields and its buttons. */
export function FormNotices({ form }: { form: Submission }): ReactNode {
  return (
    <>
      {form.warning && (
        <p role="status" className="sas-note">
          {form.warning}
        </p>
      )}
      <Failure>{form.failure}</Failure>
    </>
  )
}

/** It comes after the ordinary button, so that Enter in a field does not press it. */
export function Overwrite({ form }: { form: Submission }): ReactNode {
  const t = useSharedText()
  return (
    form.hasClash && (
      <Button size="sm" variant="outline" className="sas-danger" type="submit" data-overwrite>
        {t('form.overwrite')}
      </Button>
    )
  )
}

export function Editor(props: {
  label: string
  form: Submission
  onCancel: () => void
  children: ReactNode
}): ReactNode {
  const t = useSharedText()
  const { label, form, onCancel, children } = props
  return (
    <form className="sas-editor" aria-label={label} noValidate onSubmit={form.submit} onKeyDown={form.holdEscape}>
      <div className="sas-fields">{children}</div>
      <FormNotices form={form} />
      <div className="sas-buttons">
        <span role="status" className="sas-hint">
          {form.isSaving && t('saving')}
        </span>
        <Button size="sm" variant="outline" onClick={() => (form.discard(), onCancel())}>
          {t('cancel')}
        </Button>
        <Button size="sm" variant="primary" type="submit">
          {t('save')}
        </Button>
        <Overwrite form={form} />
      </div>
    </form>
  )
}
