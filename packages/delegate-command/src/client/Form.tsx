import {
  blankError,
  type FormMistake,
  type Parsed,
  parseOption,
  Refused,
  type SharedPhrase,
  type TreeProps,
  useLoaded,
  usePanel,
} from '@dsh-subagent-suite/kit/client'
import {
  Button,
  Failure,
  FormNotices,
  OptionInput,
  SelectField,
  TextField,
  useForm,
} from '@dsh-subagent-suite/kit/primitives'
import { type KeyboardEvent, type ReactNode, useCallback } from 'react'
import type { Phrase } from '../phrases.ts'
import { ID, type Offer, type Order } from '../protocol.ts'
import { call, useText } from './shared.ts'

interface Draft {
  template: string
  task: string
  name: string
  [option: `option.${string}`]: string
}

function blankDraft({ templates, options }: Offer): Draft {
  const template = (templates.find(({ id }) => id === 'general') ?? templates[0])?.id ?? ''
  return { template, task: '', name: '', ...Object.fromEntries(options.map(({ name }) => [`option.${name}`, ''])) }
}

function parse(draft: Draft, { options }: Offer): Parsed<Draft, Order, SharedPhrase> {
  const parsed = options.map(option => [option.name, parseOption(option, draft[`option.${option.name}`])] as const)
  return {
    value: {
      template: draft.template,
      task: draft.task,
      name: draft.name.trim() || undefined,
      options: Object.fromEntries(parsed.map(([name, { value }]) => [name, value])),
    },
    errors: {
      task: blankError(draft.task),
      ...Object.fromEntries(parsed.map(([name, { error }]) => [`option.${name}`, error])),
    },
  }
}

function submitOnCtrlEnter(event: KeyboardEvent<HTMLFormElement>): void {
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) event.currentTarget.requestSubmit()
}

export function DelegatePage({ currentId, openPage }: TreeProps): ReactNode {
  const { value, failure } = useLoaded(useCallback(() => call('offer', { sessionId: currentId }), [currentId]))
  if (!value) return <Failure>{failure}</Failure>
  return <Form key={currentId} sessionId={currentId} offer={value} onDone={() => openPage()} />
}

function Form({ sessionId, offer, onDone }: { sessionId: string; offer: Offer; onDone: () => void }): ReactNode {
  const t = useText()
  const { tell } = usePanel()
  const form = useForm<Draft, Order, Phrase>({
    t,
    key: `${ID}:${sessionId}`,
    saved: blankDraft(offer),
    parse: draft => parse(draft, offer),
    async save(order, draft) {
      const { phrase, values, childId, field } = await call('start', { sessionId, ...order })
      const mistake: FormMistake<Phrase> = [phrase, values]
      // An option may come from the template, and its blank field is then the wrong place for the error.
      if (field && draft[field as keyof Draft]) throw new Refused({ [field]: mistake })
      if (!childId) throw new Error(t(...mistake))
      if (phrase === 'startedPlanning') tell(t(...mistake))
    },
    onSaved: onDone,
  })
  const { bind, draft } = form
  return (
    <form
      className="sas-delegate"
      aria-label={t('title')}
      noValidate
      onSubmit={form.submit}
      onKeyDown={event => (form.holdEscape(event), submitOnCtrlEnter(event))}
    >
      <SelectField
        label={t('template')}
        hint={offer.templates.find(({ id }) => id === draft.template)?.description}
        groups={[{ options: offer.templates.map(({ id }) => ({ id, name: id })) }]}
        {...bind('template')}
      />
      <TextField label={t('task')} hint={t('taskHint')} rows={5} autoFocus={form.isFresh} {...bind('task')} />
      <TextField label={t('field.name')} placeholder={t('automatic')} {...bind('name')} />
      {offer.options.map(option => (
        <OptionInput key={option.name} option={option} {...bind(`option.${option.name}`)} />
      ))}
      <footer>
        <FormNotices form={form} />
        <div className="sas-buttons">
          <span role="status" className="sas-hint">
            {form.isSaving && t('starting')}
          </span>
          <Button size="sm" variant="outline" onClick={() => (form.discard(), onDone())}>
            {t('cancel')}
          </Button>
          <Button size="sm" variant="primary" type="submit">
            {t('start')}
          </Button>
        </div>
      </footer>
    </form>
  )
}
