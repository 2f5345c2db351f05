import { callHost, useStore, type Wording, type WritableStore } from '@dsh-subagent-suite/kit/client'
import { type ReactNode, useEffect, useId, useState } from 'react'
import { CALLS_PATH } from '../protocol.ts'
import { isSupported } from './choice.ts'
import type { Phrase } from './phrases.ts'

export function Preference({ t, language, choice }: Wording<Phrase> & { choice: WritableStore<boolean> }): ReactNode {
  useStore(language)
  const id = useId()
  const isChosen = useStore(choice)
  const [permission, setPermission] = useState(() => (isSupported() ? Notification.permission : undefined))
  // The suite's page has this half also while the plugin's row is turned off.
  const [isServed, setServed] = useState(true)
  useEffect(() => void callHost(`${CALLS_PATH}/isLoaded`, {}).catch(() => setServed(false)), [])
  const problem = permission === undefined ? 'unsupported' : permission === 'denied' ? 'blocked' : undefined
  async function turnOn(): Promise<void> {
    const given = await Notification.requestPermission()
    setPermission(given)
    choice.set(given === 'granted')
  }
  return (
    <div className="sas-notifications">
      <div>
        <label htmlFor={id}>{t('title')}</label>
        <p id={`${id}-hint`} aria-live="polite">
          {t(problem ?? (isServed ? 'hint' : 'unserved'))}
        </p>
      </div>
      <input
        id={id}
        type="checkbox"
        role="switch"
        aria-describedby={`${id}-hint`}
        disabled={permission === undefined}
        checked={isChosen && permission === 'granted'}
        onChange={({ target }) => (target.checked ? void turnOn() : choice.set(false))}
      />
    </div>
  )
}
