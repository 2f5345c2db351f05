import { afterEach, expect, it, vi } from 'vitest'
import { notifier } from '../src/client/notifier.ts'

afterEach(() => vi.unstubAllGlobals())

function desktop(permission: string) {
  const shown: string[] = []
  class Notification extends EventTarget {
    static permission = permission
    constructor(title: string, { body }: { body: string }) {
      super()
      shown.push(`${title} in ${body}`)
    }
    close() {}
  }
  vi.stubGlobal('Notification', Notification)
  return { shown, ...notifier({ t: key => key, titleOf: id => id, showSession() {} }) }
}

it('shows each kind of news once for a tree, until the user has come back', () => {
  const { shown, notify, clear } = desktop('granted')
  notify({ kind: 'needs-user', topId: 'A', names: ['one'] })
  notify({ kind: 'needs-user', topId: 'A', names: ['one', 'two'] })
  notify({ kind: 'needs-user', topId: 'B', names: ['one', 'two'] })
  notify({ kind: 'finished', topId: 'A' })
  notify({ kind: 'finished', topId: 'A' })
  clear()
  notify({ kind: 'finished', topId: 'A' })
  expect(shown).toEqual(['needs.one in A', 'needs.many in B', 'finished in A', 'finished in A'])
})

it('shows nothing once the permission is withdrawn', () => {
  const { shown, notify } = desktop('denied')
  notify({ kind: 'finished', topId: 'A' })
  expect(shown).toEqual([])
})
