// DSH 0.2 cannot be run here. These services have the shapes that its source declares; rc.8 is covered by e2e.
import { Context } from '@deepseek-ai/cordis'
import { describe, expect, it, vi } from 'vitest'
import {
  addDock,
  addSettingsCard,
  createStore,
  currentDirectory,
  drawMessages,
  drawToolCalls,
  settingsSection,
  showSession,
} from '@dsh-subagent-suite/kit/client'

const tick = () => new Promise(resolve => setTimeout(resolve))
const View = () => null

function page(slotNames, services = {}) {
  const ctx = new Context()
  const entries = createStore([])
  const slots = {
    inject: (name, fill) => (slotNames.includes(name) ? fill() : () => {}),
    register({ name, locale, ...options }, component) {
      const entry = { name, locale, options, component }
      entries.set(
        [...entries.getSnapshot(), entry].toSorted((a, b) => (a.options.priority ?? 0) - (b.options.priority ?? 0)),
      )
      return () => entries.set(entries.getSnapshot().filter(other => other !== entry))
    },
    entries: name => entries.getSnapshot().filter(entry => entry.name === name),
    subscribe: (_name, listener) => entries.subscribe(listener),
  }
  for (const [name, service] of Object.entries({ slots, ...services })) ctx.provide(name, service)
  return { ctx, slots }
}

describe('on a page shaped like DSH 0.2', () => {
  it('docks as a sidebar tab with a guide entry, and leaves the details column alone', async () => {
    const register = vi.fn(() => () => {})
    const openTab = vi.fn()
    const { ctx, slots } = page(['sidebar.right.pane.tab', 'details'], {
      sidebarRightTabs: { register },
      sidebarRight: { openTab },
    })
    const [title, description] = [() => 'Subagents', () => 'See them']
    const dock = addDock(ctx, { id: 'panel', title, description, Body: View, onToggle() {} })
    await tick()
    dock.toggle()

    expect(register).toHaveBeenCalledExactlyOnceWith({
      id: 'panel',
      kind: 'panel',
      title,
      guide: [{ id: 'panel', order: expect.any(Number), title, description }],
    })
    expect(openTab).toHaveBeenCalledExactlyOnceWith('panel')
    expect(slots.entries('details')).toEqual([])
    const [body] = slots.entries('sidebar.right.pane.tab')
    expect(body.options.key).toBe('panel')
  })

  it('opens a session through the workspace service, and knows no current folder', () => {
    const openSession = vi.fn()
    const { ctx } = page([], {
      uiWorkspace: { openSession },
      sessions: { list: createStore({ byId: { s: { cwd: '/p' } } }) },
    })
    showSession(ctx, 's')
    expect(openSession).toHaveBeenCalledExactlyOnceWith('s')
    expect(currentDirectory(ctx)).toBeUndefined()
  })

  it('reads and saves settings through config forms, and reports a refusal', async () => {
    const form = { ...createStore({ value: { a: 1 }, revision: 4, writable: true }), mutate: vi.fn(async () => true) }
    const settings = { mutate: async () => ({ error: { message: 'refused: $.a is too small' } }) }
    const configForms = { get: id => id === 'row' && form }
    const { ctx } = page([], { configForms, remote: { settings }, 'remote.settings': settings })
    const section = settingsSection(ctx, 'row')
    await tick()
    form.set({ value: { a: 2 }, revision: 5, writable: true })
    expect(section.getSnapshot().value).toEqual({ a: 2 })

    await section.save([['a'], 3], [['b'], undefined])
    expect(form.mutate).toHaveBeenCalledWith(
      [
        { op: 'set', path: ['a'], value: 3 },
        { op: 'unset', path: ['b'] },
      ],
      5,
    )
    form.mutate.mockResolvedValue(false)
    await expect(section.save([['a'], -1])).rejects.toThrow('$.a is too small')
  })

  it('puts the settings on the page of each package', () => {
    const { ctx, slots } = page(['plugins.bundle.config'])
    addSettingsCard(ctx, { namespace: 'row', packages: ['suite', 'panel'], Card: () => null, Page: View })
    expect(slots.entries('plugins.bundle.config').map(entry => [entry.options.key, entry.component])).toEqual([
      ['suite', View],
      ['panel', View],
    ])
  })

  it('draws our message that opens a turn, and passes any other to a view that loaded later', () => {
    const name = 'conversation.chat.node'
    const { ctx, slots } = page([name])
    const Stock = () => null
    drawMessages(ctx, View)
    const unload = slots.register({ name, key: 'turn-trigger', locale: 'chat' }, Stock)

    const [ours] = slots.entries(name)
    const draw = id =>
      ours.component({ sessionId: 's', node: { id, data: { content: [{ type: 'text', text: 'header:\nhi' }] } } })
    expect(ours.locale).toBe('chat')
    expect(draw('subagent-mail-1')).toMatchObject({
      type: View,
      props: { sessionId: 's', message: { text: 'header:\nhi' } },
    })
    expect(draw('schedule-1').type).toBe(Stock)
    unload()
    expect(slots.entries(name)).toEqual([])
  })

  it('draws a tool call whose arguments are still being written', () => {
    const { ctx, slots } = page(['tool.call.toolview'])
    drawToolCalls(ctx, 'subagent', View)
    const [{ component }] = slots.entries('tool.call.toolview')
    expect(component({ sessionId: 's', block: { phase: 'preparing', time: 1 } }).props.call).toEqual({ args: {} })
  })
})
