import type { WritableStore } from '@dsh-subagent-suite/kit/client'

const KEY = 'subagent-notifications'

/** A browser has both only on localhost and over HTTPS. The desktop app loads its page from a file, with no server. */
export const isSupported = (): boolean =>
  'Notification' in window && 'locks' in navigator && location.protocol.startsWith('http')

/** Whether the user has turned notifications on. Like the permission, it belongs to the browser, for all its tabs. */
export function keptChoice(): WritableStore<boolean> {
  return {
    getSnapshot: () => localStorage.getItem(KEY) === 'on',
    subscribe(listener) {
      const hear = ({ key }: StorageEvent): void => void ((key ?? KEY) === KEY && listener())
      addEventListener('storage', hear)
      return () => removeEventListener('storage', hear)
    },
    set(isOn) {
      localStorage.setItem(KEY, isOn ? 'on' : 'off')
      // The browser tells only the other tabs.
      dispatchEvent(new StorageEvent('storage', { key: KEY }))
    },
  }
}
