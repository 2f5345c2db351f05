import { useAction, useStore } from '@dsh-subagent-suite/kit/client'
import {
  Button,
  ENTRIES_PER_PAGE,
  Entry,
  Failure,
  PagedList,
  Section,
  SelectField,
  TextField,
  useOrphans,
} from '@dsh-subagent-suite/kit/primitives'
import { type ReactNode, useState } from 'react'
import type { Catalogue, Choices, ListedTemplate, Template } from '../../protocol.ts'
import { useApp } from '../app.tsx'
import { Problems } from '../ui/Problems.tsx'
import { matcherOf } from '../ui/search.ts'
import { NEW_TEMPLATE_EDIT, TEMPLATE_EDIT, TemplateEditor } from './TemplateEditor.tsx'

interface Props {
  choices: Choices
  catalogue?: Catalogue
  onDirectory: (directory: string) => void
}

type EditorOf = (id?: string) => (onDone: () => void) => ReactNode

export function Templates({ choices, catalogue, onDirectory }: Props): ReactNode {
  const { t, templateSettings, edits } = useApp()
  const { value: settings, writable } = useStore(templateSettings)
  const [query, setQuery] = useState('')
  // A search must not take an open editor off the page.
  const [editedIds, setEditedIds] = useState<string[]>([])
  // The list is as it was written, mistakes included.
  const configured = writable && Array.isArray(settings?.templates) ? settings.templates.filter(Boolean) : undefined
  const orphans = useOrphans(TEMPLATE_EDIT, configured?.map(({ id }) => id) ?? [])
  const { templates = [], directories = [], problems = [], agentFiles = [] } = catalogue ?? {}
  const matches = matcherOf(query)
  const isEdited = (id: string): boolean => editedIds.includes(id) || edits.getSnapshot().has(TEMPLATE_EDIT + id)
  const found = templates.filter(
    ({ id, name, description, location }) => isEdited(id) || matches(id, name, description, location),
  )
  const editorOf: EditorOf = id => onDone => (
    <TemplateEditor
      key={id}
      id={id}
      configured={configured ?? []}
      agentFiles={agentFiles}
      choices={choices}
      onDone={onDone}
    />
  )
  const add = configured && { label: t('templates.add'), editKey: NEW_TEMPLATE_EDIT, editor: editorOf() }
  return (
    <Section title={t('templates.title')} hint={t('templates.hint')} add={add}>
      {configured && orphans.map(id => editorOf(id)(() => {}))}
      <Problems problems={problems} />
      <div className="sas-fields">
        {directories.length > 1 && (
          <SelectField
            label={t('templates.workspace')}
            groups={[{ options: directories.map(path => ({ id: path, name: path })) }]}
            value={catalogue?.directory ?? ''}
            onChange={onDirectory}
          />
        )}
        {(templates.length > ENTRIES_PER_PAGE || query !== '') && (
          <TextField label={t('templates.search')} value={query} onChange={setQuery} />
        )}
      </div>
      {query !== '' && found.length === 0 && (
        <p role="status" className="sas-hint">
          {t('noMatches')}
        </p>
      )}
      <PagedList
        items={found}
        draw={listed => (
          <TemplateEntry
            key={listed.id}
            listed={listed}
            hiddenFile={listed.location ? undefined : agentFiles.find(({ id }) => id === listed.id)?.location}
            configured={configured}
            editorOf={editorOf}
            onEditing={isOpen =>
              setEditedIds(ids => (isOpen ? [...ids, listed.id] : ids.filter(id => id !== listed.id)))
            }
          />
        )}
      />
      {configured && <Restore builtIns={choices.builtIns} configured={configured} />}
    </Section>
  )
}

/** The way back for a built-in template that was removed. */
function Restore({ builtIns, configured }: { builtIns: Template[]; configured: Template[] }): ReactNode {
  const { t, templateSettings } = useApp()
  const restoring = useAction()
  const missing = builtIns.filter(({ id }) => !configured.some(other => other.id === id))
  const restore = (template: Template): void =>
    restoring.run(() => templateSettings.save([['templates'], [...configured, template]]))
  return (
    <div className="sas-buttons">
      <Failure>{restoring.failure}</Failure>
      {missing.map(template => (
        <Button key={template.id} size="sm" variant="outline" onClick={() => restore(template)}>
          {t('templates.restore', { name: template.name })}
        </Button>
      ))}
    </div>
  )
}

function TemplateEntry(props: {
  listed: ListedTemplate
  /** An agent file with its id. */
  hiddenFile?: string
  configured?: Template[]
  editorOf: EditorOf
  onEditing: (isOpen: boolean) => void
}): ReactNode {
  const { t, templateSettings } = useApp()
  const { listed, hiddenFile, configured = [], editorOf, onEditing } = props
  const { id, name, description, origin, location, notes = [], problem, model, pool, permission } = listed
  // Templates from agent files are edited in those files.
  const template = origin === 'project' || origin === 'user' ? undefined : configured.find(other => other.id === id)
  const others = configured.filter(other => other !== template)
  const facts = [
    id,
    pool === undefined ? model : t('pool', { name: pool }),
    permission === 'read-only' && t('permission.read-only'),
    location,
  ]
  return (
    <Entry
      name={name}
      tags={<span className="sas-tag">{t(`origin.${origin}`)}</span>}
      editKey={TEMPLATE_EDIT + id}
      editor={template && editorOf(id)}
      onEditing={onEditing}
      remove={template && (() => templateSettings.save([['templates'], others]))}
    >
      <p className="sas-excerpt">{description}</p>
      <p className="sas-hint sas-code">{facts.filter(Boolean).join(' · ')}</p>
      {hiddenFile && <p className="sas-note">{t('hint.shadows', { file: hiddenFile })}</p>}
      {notes.map(note => (
        <p key={note} className="sas-note">
          {note}
        </p>
      ))}
      {problem && <p className="sas-failure">{problem}</p>}
    </Entry>
  )
}
