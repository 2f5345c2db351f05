import { nameOfTarget, useStore } from '@dsh-subagent-suite/kit/client'
import {
  Editor,
  OptionInput,
  RouteFields,
  SelectField,
  SwitchField,
  TextField,
  useForm,
} from '@dsh-subagent-suite/kit/primitives'
import type { ReactNode } from 'react'
import type { Catalogue, Choices, Template } from '../../protocol.ts'
import { useApp } from '../app.tsx'
import type { Phrase } from '../locales/index.ts'
import { useTargets } from './answer.ts'
import {
  addedModels,
  applyEdit,
  BOUNDS,
  editedOptions,
  parseTemplate,
  templateDraft,
  type TemplateDraft,
} from './drafts.ts'
import { parseRules } from './rules.ts'
import { saveVetted } from './saving.ts'

export const TEMPLATE_EDIT = 'template:'
export const NEW_TEMPLATE_EDIT = 'new template'

interface Props {
  /** Absent for a new one. */
  id?: string
  /** The list that it is saved into. */
  configured: Template[]
  agentFiles: Catalogue['agentFiles']
  choices: Choices
  onDone: () => void
}

export function TemplateEditor({ id, configured, agentFiles, choices, onDone }: Props): ReactNode {
  const app = useApp()
  const { t } = app
  const unconfinedPresets = [useStore(app.templateSettings).value?.unconfinedPresets].flat()
  const targets = useTargets()
  const template = id === undefined ? undefined : configured.find(other => other.id === id)
  const takenIds = configured.filter(other => other !== template).map(other => other.id)
  const { options } = choices
  // The whole of it rides along, so that one which is removed elsewhere is saved with the keys that have no field.
  const saved = { ...templateDraft(template, options), written: template }
  // A name that was written in the file may belong to a plugin that no open session has.
  const filtered = `${saved.allow}, ${saved.deny}`.split(', ')
  const ruled = parseRules(saved.toolRules).value?.map(rule => rule.tool) ?? []
  const tools = choices.tools.length > 0 ? [...choices.tools, ...filtered, ...ruled] : undefined
  const ids = [...agentFiles.map(each => each.id), ...(id ? [id] : [])]
  const form = useForm<TemplateDraft & { written?: Template }, Template, Phrase>({
    t,
    key: id === undefined ? NEW_TEMPLATE_EDIT : TEMPLATE_EDIT + id,
    saved,
    isGone: id !== undefined && !template,
    parse: draft => parseTemplate(draft, takenIds, { options, tools, ids, unconfinedPresets }),
    save(value, draft) {
      const templates = template
        ? configured.map(other => (other === template ? applyEdit(other, draft, options) : other))
        : [...configured, draft.written ? applyEdit(draft.written, draft, options) : value]
      const models = addedModels(saved.allowedModels, draft.allowedModels)
      return saveVetted(app, { models, options: editedOptions(saved, draft, options) }, [['templates'], templates])
    },
    draftOf: value => templateDraft(value, options),
    keyOf: value => TEMPLATE_EDIT + value.id,
    describe: { target: nameOfTarget },
    onSaved: onDone,
  })
  const file = agentFiles.find(other => other.id === form.draft.id.trim())?.location
  const { bind, draft, change } = form
  const permissions = [
    { id: 'workspace-write', name: t('permission.workspace-write') },
    { id: 'read-only', name: t('permission.read-only') },
  ]
  return (
    <Editor
      label={id === undefined ? t('templates.new') : t('edit', { name: saved.name || draft.name || id })}
      form={form}
      onCancel={onDone}
    >
      <TextField
        label={t('field.id')}
        hint={file ? t('hint.shadows', { file }) : t('hint.id')}
        autoFocus={form.isFresh}
        {...bind('id')}
      />
      <TextField label={t('field.name')} {...bind('name')} />
      <TextField label={t('field.description')} hint={t('hint.description')} rows={2} wide {...bind('description')} />
      <RouteFields
        route={draft}
        providers={choices.providers}
        others={targets}
        none={t('inherit')}
        error={form.errorOf('target')}
        effortError={form.errorOf('reasoningEffort')}
        onChange={route => change({ ...route })}
      />
      <SelectField
        label={t('field.preset')}
        none={t('inherit')}
        groups={[{ options: choices.presets.map(id => ({ id, name: id })) }]}
        {...bind('preset')}
      />
      <SelectField
        label={t('field.permission')}
        none={t('inherit')}
        groups={[{ options: permissions }]}
        {...bind('permission')}
      />
      <TextField label={t('field.persona')} hint={t('hint.persona')} rows={4} wide {...bind('persona')} />
      <SelectField
        label={t('field.tools')}
        none={t('tools.all')}
        groups={[{ options: [{ id: 'listed', name: t('tools.listed') }] }]}
        {...bind('tools')}
      />
      <TextField label={t('field.deny')} hint={t('hint.tools')} {...bind('deny')} />
      {draft.tools === 'listed' && (
        <TextField label={t('field.allow')} hint={t('hint.tools')} wide {...bind('allow')} />
      )}
      <TextField
        label={t('field.toolRules')}
        hint={t('hint.toolRules')}
        placeholder={'ask bash\nallow bash git *'}
        rows={3}
        wide
        {...bind('toolRules')}
      />
      <details data-wide className="sas-hint">
        <summary>{t('tools.names')}</summary>
        <p className="sas-code">{choices.tools.join(', ')}</p>
      </details>
      {BOUNDS.map(bound => (
        <TextField
          key={bound}
          label={t(`field.${bound}`)}
          inputMode="numeric"
          placeholder={t('default')}
          {...bind(bound)}
        />
      ))}
      <TextField label={t('field.maxTokens')} inputMode="numeric" placeholder={t('default')} {...bind('maxTokens')} />
      <TextField label={t('field.allowedModels')} placeholder={t('default')} {...bind('allowedModels')} />
      <SwitchField label={t('field.resume')} none={t('default')} {...bind('resumeAfterRestart')} />
      {options.map(option => (
        <OptionInput key={option.name} option={option} {...bind(`option.${option.name}`)} />
      ))}
    </Editor>
  )
}
