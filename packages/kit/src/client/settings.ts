import type { Context } from '@deepseek-ai/cordis'
import {
  connectSettings,
  rethrowWithCode,
  type SectionState,
  type Store,
  type WriteSettings,
} from '@dsh-subagent-suite/host/client'
import { createStore } from './store.ts'

/** An undefined value removes the user's setting. */
export type SettingChange = [path: string[], value: unknown]

export interface SettingsSection<T> extends Store<SectionState<T>> {
  /** Saves all of the changes or none. */
  save(this: void, ...changes: SettingChange[]): Promise<void>
}

/** Reads and writes a section of DSH's settings. */
export function settingsSection<T>(ctx: Context, namespace: string): SettingsSection<T> {
  const absent: SectionState<T> = { writable: false }
  const state = createStore(absent)
  let write: WriteSettings = () => Promise.reject(new Error('DSH offers no settings to this page.'))

  connectSettings<T>(ctx, namespace, (scope, source, writer) => {
    const publish = (): void => state.set(source.getSnapshot())
    write = writer
    scope.effect(function* () {
      yield () => state.set(absent)
      yield source.subscribe(publish)
    })
    publish()
  })

  return {
    getSnapshot: state.getSnapshot,
    subscribe: state.subscribe,
    save: (...changes) =>
      write(
        changes.map(([path, value]) => (value === undefined ? { op: 'unset', path } : { op: 'set', path, value })),
        state.getSnapshot().revision,
      ).catch(rethrowWithCode),
  }
}
