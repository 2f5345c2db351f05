import { memoryBlobs, memoryJournal, memoryTable } from '@dsh-subagent-suite/kit/storage'
import { expect, it } from 'vitest'
import { ChildStore } from '../src/store.ts'

it('keeps nothing of a removed child but the link to its descendants', async () => {
  const row = (parentSessionId, text) => ({ parentSessionId, name: text, templateId: text, cwd: text, createdAt: 1 })
  const rows = new Map([
    ['lead', { ...row('top', 'secret'), data: { branch: 'secret' } }],
    ['leaf', row('lead', 'leaf')],
  ])
  const open = () =>
    ChildStore.open({
      children: memoryTable(rows),
      journal: memoryJournal(),
      spend: memoryTable(),
      stops: memoryTable(),
      personas: memoryBlobs(),
    })
  const store = await open()
  await store.remove('lead')
  await store.close()

  expect(JSON.stringify([...rows])).not.toContain('secret')
  expect((await open()).ancestorsOf('leaf')).toEqual(['lead', 'top'])
})
