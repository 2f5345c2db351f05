import { once } from 'node:events'
import { request } from 'node:http'
import { text } from 'node:stream/consumers'
import { describe, expect, it } from 'vitest'
import { DSH } from '../../rig/index.ts'
import { post, ROUTES } from '../../rig/native.ts'
import { host, pages } from '../../rig/shared.ts'
import { finishedChild, newParent, runningChild, useObedientModel } from '../delete-support.ts'

useObedientModel()

/** Unlike `fetch`, it sends any header as given. */
async function send(method: string, path: string, { headers = {}, body = '' } = {}) {
  const [response] = await once(
    request(`${host.url}${ROUTES}/${path}`, { method, headers: { cookie: host.login.cookie, ...headers } }).end(body),
    'response',
  )
  const answer = await text(response)
  return { status: response.statusCode, body: answer && JSON.parse(answer) }
}

describe('the routes', () => {
  it('refuse each kind of bad request with its status, and remove nothing', async () => {
    const parentSessionId = await newParent(host)
    const subagentId = await runningChild(host, parentSessionId, 'child')
    await runningChild(host, subagentId, 'grandchild')
    const json = (changes = {}) => JSON.stringify({ parentSessionId, subagentId, recursive: true, ...changes })
    const list = `list?parentSessionId=${parentSessionId}`
    const foreign = [
      { host: 'elsewhere.test' },
      { origin: 'http://elsewhere.test' },
      { origin: 'null' },
      { 'sec-fetch-site': 'cross-site' },
    ]
    const refusals = [
      ...foreign.map(headers => [403, 'forbidden', 'GET', list, { headers }]),
      [405, 'method-not-allowed', 'POST', list],
      [400, 'invalid-parent-session-id', 'GET', 'list'],
      ...['delete', 'release'].flatMap(route => [
        ...foreign.map(headers => [403, 'forbidden', 'POST', route, { headers, body: json() }]),
        [405, 'method-not-allowed', 'GET', route],
        [400, 'bad-json-body', 'POST', route, { body: '{"parentSessionId":' }],
        [413, 'body-too-large', 'POST', route, { body: json({ padding: 'x'.repeat(64 * 1024) }) }],
        [400, 'invalid-parent-session-id', 'POST', route, { body: 'null' }],
        [400, 'invalid-session-id', 'POST', route, { body: json({ subagentId: '../..' }) }],
        [403, 'not-your-subagent', 'POST', route, { body: json({ subagentId: parentSessionId }) }],
        [409, 'has-descendants', 'POST', route, { body: json({ recursive: undefined }) }],
      ]),
    ]

    for (const [status, code, ...call] of refusals) {
      expect({ call, ...(await send(...call)) }).toEqual({
        call,
        status,
        body: { ok: false, code, error: expect.any(String) },
      })
    }
    const upgrade = { connection: 'upgrade', upgrade: 'websocket', origin: 'http://elsewhere.test' }
    expect((await send('GET', 'events', { headers: upgrade })).status).toBe(403)
    const own = await send('GET', `${list}&activity=running`, { headers: { origin: host.url } })
    expect(own.body.subagents).toHaveLength(2)
    const declared = { host: 'lan.test:8080', origin: 'http://lan.test:8080' }
    // 0.2 trusts the host too, and then wants a login that was made there.
    expect((await send('GET', list, { headers: declared })).status).toBe(DSH === '0.1' ? 200 : 401)
    expect((await send('GET', list, { headers: { cookie: '' } })).status).toBe(DSH === '0.1' ? 200 : 401)
  })

  it('go with the plugin, and come back with it', async () => {
    const parentSessionId = await newParent(host)
    const subagentId = await finishedChild(host, parentSessionId, 'child')
    await host.setLoaded('delete-tools.subagent-delete', false)
    expect((await host.fetch(`${ROUTES}/delete`, { method: 'POST' })).status).toBe(405)
    expect(await host.inside(ctx => ctx.get('tools').get('delete_subagent') === undefined)).toBe(true)
    await host.setLoaded('delete-tools.subagent-delete', true)
    expect((await post(host, 'delete', { parentSessionId, subagentId })).body.deleted).toEqual([subagentId])
  })
})

describe('an open page', () => {
  it('drops a deleted child without a reload, and leaves it for the parent if it was showing', async () => {
    const parentSessionId = await newParent(host)
    const first = await finishedChild(host, parentSessionId, 'first child')
    const second = await finishedChild(host, parentSessionId, 'second child', 'one-shot')
    await finishedChild(host, parentSessionId, 'third child')
    await using tab = await pages.load({ sessionId: parentSessionId })
    const { page, errors } = tab
    let loads = 0
    page.on('load', () => loads++)
    await page.getByRole('button', { name: '3 subagents' }).click()
    const rows = page.getByRole('tree', { name: 'Subagent sessions' }).getByRole('treeitem')
    await rows.filter({ hasText: 'first child' }).waitFor()

    await post(host, 'delete', { parentSessionId, subagentId: first })
    await rows.filter({ hasText: 'first child' }).waitFor({ state: 'detached' })
    await page.getByRole('button', { name: '2 subagents' }).waitFor()

    await rows.filter({ hasText: 'second child' }).click()
    await page.getByRole('button', { name: '2 subagents' }).waitFor({ state: 'detached' })
    await post(host, 'delete', { parentSessionId, subagentId: second })
    await page.getByRole('button', { name: '1 subagent', exact: true }).waitFor()
    expect({ loads, errors }).toEqual({ loads: 0, errors: [] })

    await page.reload()
    await page.getByRole('button', { name: '1 subagent', exact: true }).click()
    expect(await rows.allInnerTexts()).toEqual([expect.stringContaining('third child')])
  })
})
