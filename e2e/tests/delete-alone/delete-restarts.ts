import { describe, expect, it } from 'vitest'
import { DSH } from '../../rig/index.ts'
import { post, ROUTES, tracesOf } from '../../rig/native.ts'
import { host } from '../../rig/shared.ts'
import {
  fileInWorkspace,
  finishedChild,
  IN_CACHE,
  logs,
  newParent,
  use,
  useJson,
  useObedientModel,
} from '../delete-support.ts'
import { shareRestarts } from '../../rig/restarts.ts'

useObedientModel()

describe('across a restart', () => {
  const together = shareRestarts('SIGTERM')

  it(
    'a delete takes a child out of DSH’s own list_agents, also after a restart',
    together(async restart => {
      const parent = await newParent(host)
      const [erased, kept] = [await finishedChild(host, parent, 'erased'), await finishedChild(host, parent, 'kept')]
      expect(await use(host, parent, 'list_agents')).toContain(erased)

      await use(host, parent, 'delete_subagent', { subagent_id: erased })
      await restart()

      for (const scope of ['children', 'descendants']) {
        const listed = await use(host, parent, 'list_agents', { scope })
        expect(listed).toContain(kept)
        expect(listed).not.toContain(erased)
      }
    }),
  )

  // Any delete clears what another has left, so none may come between this test's and its look for traces.
  it(
    'a delete leaves nothing of the child and every other log as it was, and the parent continues after a restart',
    together(async restart => {
      const parent = await newParent(host)
      const child = await finishedChild(host, parent, 'child')
      const sibling = await finishedChild(host, parent, 'sibling')
      await fileInWorkspace(host, child)
      await fileInWorkspace(host, sibling)
      const before = await logs(host)
      expect(await tracesOf(host, child)).toEqual(expect.arrayContaining([IN_CACHE, 'storages/workspace.json']))

      const { body } = await post(host, 'delete', { parentSessionId: parent, subagentId: child })

      expect(body.results).toMatchObject([
        { dirRemoved: true, projRemoved: true, workspaceRemoved: true, stopped: false },
      ])
      expect(await tracesOf(host, child)).toEqual([])
      await expect(host.log(child)).rejects.toThrow('not found')
      expect(await logs(host)).toEqual(
        Object.fromEntries(Object.entries(before).filter(([path]) => !path.includes(child))),
      )

      // A later write of the archive does not bring the id back.
      await fileInWorkspace(host, await newParent(host))
      await restart()
      expect(await tracesOf(host, child)).toEqual([])
      expect(await host.inside(ctx => ctx.get('workspaceRegistry').archivedSessionIds)).toContain(sibling)
      expect(await useJson(host, parent, 'list_subagents')).toMatchObject([{ id: sibling }])
      expect(await useJson(host, parent, 'delete_subagent', { subagent_id: child })).toMatchObject({
        already_absent: [child],
      })
    }),
  )

  it(
    'the routes list, release and delete for a parent that is not open, and leave it closed',
    together(async restart => {
      const parentSessionId = await newParent(host)
      const subagentId = await finishedChild(host, parentSessionId, 'child')
      const other = await finishedChild(host, parentSessionId, 'other', 'one-shot')
      await restart()
      const list = async (query = '') =>
        (await host.fetch(`${ROUTES}/list?parentSessionId=${parentSessionId}${query}`)).json()

      expect(await list()).toMatchObject({ ok: true, subagents: [{ id: subagentId, label: 'child' }, { id: other }] })
      expect((await list('&mode=one-shot')).subagents).toMatchObject(DSH === '0.1' ? [{ id: other }] : [])
      expect((await list('&activity=running')).subagents).toEqual([])
      expect((await post(host, 'release', { parentSessionId, subagentId })).body).toEqual({
        ok: true,
        released: [subagentId],
        results: [{ sessionId: subagentId, released: true, stopped: false, drained: false }],
      })
      expect((await post(host, 'delete', { parentSessionId, subagentId })).body).toMatchObject({
        ok: true,
        deleted: [subagentId],
      })
      expect((await list()).subagents).toMatchObject([{ id: other }, { id: subagentId, present: false }])
      expect(await tracesOf(host, subagentId)).toEqual([])
      const family = [parentSessionId, subagentId, other]
      expect(await host.inside((ctx, ids) => ids.filter(id => ctx.agents.get(id)), family)).toEqual([])
    }),
  )
})
