import { type Question, type QuestionRequest, useStore } from '@dsh-subagent-suite/kit/client'
import { Button } from '@dsh-subagent-suite/kit/primitives'
import { type ReactNode, useId } from 'react'
import type { App, Send } from './app.ts'
import { answerOf, BLANK, choose, type Draft, isAnswered, write } from './drafts.ts'
import type { Entry } from './entries.ts'

interface Props {
  app: App
  request: QuestionRequest
  drafts: Entry['drafts']
  send: Send
  isHeld: boolean
}

export function Questions({ app, request, drafts: store, send, isHeld }: Props): ReactNode {
  const { t } = app
  const { questions } = request
  const drafts = useStore(store)
  const answered = questions.filter((_, at) => isAnswered(drafts[at])).length
  const isComplete = answered === questions.length
  const submit = (): void => send(() => request.answer(questions.map((each, at) => answerOf(each, drafts[at]))))
  function change(changed: number, draft: Draft): void {
    request.hold()
    store.set(questions.map((_, at) => (at === changed ? draft : (drafts[at] ?? BLANK))))
  }
  return (
    <>
      {questions.map((question, at) => (
        <Field key={at} app={app} question={question} draft={drafts[at] ?? BLANK} onChange={it => change(at, it)} />
      ))}
      <div className="sas-request-buttons">
        {!isComplete && (
          <Button size="sm" variant="outline" aria-disabled={isHeld} onClick={submit}>
            {t(answered === 0 ? 'skip' : 'skipRest')}
          </Button>
        )}
        <Button
          size="sm"
          variant="primary"
          aria-disabled={isHeld || !isComplete}
          onClick={() => isComplete && submit()}
        >
          {t('send')}
        </Button>
      </div>
    </>
  )
}

interface FieldProps {
  app: App
  question: Question
  draft: Draft
  onChange(this: void, draft: Draft): void
}

function Field({ app: { t }, question, draft, onChange }: FieldProps): ReactNode {
  const group = useId()
  const { header, detail, options = [], multiSelect, intent } = question
  // DSH words a plan review in English only.
  const isPlan = intent?.kind === 'plan-review' && options.length <= 2
  const hint = t(isPlan ? 'plan.feedback' : options.length > 0 ? 'other' : 'answer')
  return (
    <fieldset>
      <legend className="sas-request-text">
        {!isPlan && header && <small>{header}</small>}
        {isPlan ? t('plan') : question.question}
      </legend>
      {detail && <p className="sas-request-block sas-request-text">{detail}</p>}
      {options.map(({ label, description }, at) => (
        <label key={at}>
          <input
            type={multiSelect ? 'checkbox' : 'radio'}
            name={group}
            checked={draft.selected.includes(label)}
            onChange={() => onChange(choose(question, draft, label))}
          />
          <span className="sas-request-text">
            {isPlan ? t(label === intent.approve ? 'plan.approve' : 'plan.keep') : label}
            {!isPlan && description && <small>{description}</small>}
          </span>
        </label>
      ))}
      <textarea
        rows={1}
        aria-label={hint}
        placeholder={hint}
        value={draft.text}
        onChange={({ target }) => onChange(write(question, draft, target.value))}
      />
    </fieldset>
  )
}
