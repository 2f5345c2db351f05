import { useOffline, useStore } from '@dsh-subagent-suite/kit/client'
import { Failure, Icon } from '@dsh-subagent-suite/kit/primitives'
import { type ReactNode, useCallback, useState } from 'react'
import type { Choices } from '../../protocol.ts'
import { useApp } from '../app.tsx'
import { call } from '../call.ts'
import { Guest, useViews } from '../slots.tsx'
import { POLL_MS, useAnswer } from './answer.ts'
import { Limits } from './Limits.tsx'
import { Templates } from './Templates.tsx'

const askForChoices = (): Promise<Choices> => call('choices', {})
/** Plugins and their tools come and go, but listing models may cost a request to each provider. */
const CHOICES_POLL_MS = 60_000
const NO_CHOICES: Choices = { providers: [], presets: [], tools: [], options: [], builtIns: [] }

export function SettingsPage(): ReactNode {
  const { t, templateSettings, currentDirectory } = useApp()
  const { value, writable } = useStore(templateSettings)
  const { value: choices = NO_CHOICES, failure } = useAnswer(askForChoices, CHOICES_POLL_MS)
  const offline = useOffline()
  const [directory, setDirectory] = useState(currentDirectory)
  const catalogue = useAnswer(
    useCallback(() => call('catalogue', { directory }), [directory]),
    POLL_MS,
  )
  return (
    <div className="sas-settings">
      {offline && <p className="sas-note">{t('offline')}</p>}
      {!offline && !(value && writable) && <p className="sas-note">{t('settings.readOnly')}</p>}
      <Failure>{failure ?? catalogue.failure}</Failure>
      <Templates choices={choices} catalogue={catalogue.value} onDirectory={setDirectory} />
      {value && <Limits settings={value} writable={writable} />}
      {useViews().map(views => (
        <Guest
          key={views.id}
          of={views}
          View={views.settings}
          props={{ providers: choices.providers, templates: catalogue.value?.templates ?? [] }}
        />
      ))}
    </div>
  )
}

export function SettingsCard(): ReactNode {
  const { t } = useApp()
  // Undefined until it is first opened. After that it is only hidden, which keeps what was typed.
  const [isOpen, setOpen] = useState<boolean>()
  return (
    <div className="sas-settings-card" data-open={isOpen || undefined}>
      <button type="button" aria-expanded={isOpen ?? false} onClick={() => setOpen(!isOpen)}>
        <span>
          <strong>{t('title')}</strong> <span>{t('settings.description')}</span>
        </span>
        <Icon name="ChevronDownOutline" />
      </button>
      <div hidden={!isOpen}>{isOpen !== undefined && <SettingsPage />}</div>
    </div>
  )
}
