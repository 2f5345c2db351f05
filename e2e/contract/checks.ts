// What `packages/host` promises to the plugins, tried inside a stock DSH. A check's name starts with the files to port.
import assert from 'node:assert/strict'
import { writeFile } from 'node:fs/promises'
import type { Context } from '@deepseek-ai/cordis'
import * as host from './host.ts'
import { begin, calling, eventsOfKind, newChild, nextEvent, ROUTE, turn } from './session.ts'

export interface Setting {
  /** A plugin's context, which is disposed after the check. */
  ctx: Context
  child: host.Agent
}

const textTool = (name: string): Parameters<typeof host.addTextTool>[1] => ({
  name,
  description: `The contract's ${name}`,
  parameters: host.objectOf({}),
})

const bash = (command: string, more: object = {}): ReturnType<typeof calling> =>
  calling('bash', { command, description: 'Run it', ...more })

const endingsOf = (agent: host.Agent): host.Ending[] => eventsOfKind(agent, 'turn-end').map(({ ending }) => ending)

export const CHECKS: Record<string, (setting: Setting) => Promise<void>> = {
  async 'agents/create.ts, agents/routes.ts, log/rights.ts: a child has its route, rights and title'({ ctx, child }) {
    await turn(child)
    assert.ok(host.isSameModel(host.routeOf(child), ROUTE))
    assert.deepEqual(host.rightsOf(ctx, child.session), { sandbox: 'danger-full-access', approval: 'never' })
    assert.equal((await host.readOrigin(ctx, child.id))?.name, 'child')
    assert.equal(host.workingDirectoryOf(child), process.cwd())
  },

  async 'agents/lifetime.ts: a plugin hears of an agent before its first turn'({ ctx, child }) {
    const heard: string[] = []
    host.eachAgent(ctx, ({ id }) => void heard.push(id))
    const { id } = await newChild(ctx, child)
    assert.ok(heard.includes(id))
  },

  async 'log/log-event.ts, log/messages.ts: a turn reads back as events'({ child }) {
    await turn(child, bash('true'), { text: 'the answer', tokens: { input: 7, output: 3 } })
    const kinds = new Set<string>(host.logEventsOf(child.session).map(({ kind }) => kind))
    const wanted = ['inbox', 'turn-start', 'step-start', 'input', 'request', 'call-start', 'call-end', 'step-end']
    assert.deepEqual(
      wanted.filter(kind => !kinds.has(kind)),
      [],
    )
    const { text, usage } = eventsOfKind(child, 'reply').at(-1) ?? {}
    assert.deepEqual([text, usage?.input, usage?.output], ['the answer', 7, 3])
    assert.deepEqual(endingsOf(child), [{ kind: 'completed' }])
  },

  async 'agents/usage.ts, agents/models.ts: requests are billed and measured'({ ctx, child }) {
    const outputs: number[] = []
    host.onBill(
      ctx,
      id => id === child.id,
      ({ usage, isStep }) => isStep && outputs.push(usage.output),
    )
    await turn(child, { text: 'ok', tokens: { input: 7, output: 3 } })
    assert.deepEqual(outputs, [3])
    assert.ok(host.contextTokensOf(child) > 0)
    assert.ok((await host.modelInfoOf(ctx, ROUTE)).contextWindow)
    assert.ok((await host.listRoutes(ctx)).some(route => host.isSameModel(route, ROUTE)))
  },

  async 'tools/sections.ts, tools/notes.ts: persona, context and notes reach the model as written'({ ctx, child }) {
    host.setPersona(child, 'a {{persona}}')
    host.addContext(child, 'a {{context}}')
    host.keepNote(ctx, 'contract', () => 'a {{note}}')
    const request = await turn(child)
    for (const text of ['a {{persona}}', 'a {{context}}', 'a {{note}}']) assert.ok(request.includes(text), text)
  },

  async 'tools/sections.ts, agents/skip-step.ts: a tool added before a request is in it'({ ctx, child }) {
    let added = false
    host.beforeRequest(ctx, async agent => {
      if (agent !== child || added) return false
      host.addTextTool(child, textTool('late'), () => 'it ran')
      return (added = true)
    })
    assert.match(await turn(child, calling('late')), /it ran/)
  },

  async "tools/lending.ts, tools/restrictions.ts: our `subagent` takes the place of DSH's"({ ctx, child }) {
    host.hideNativeDelegation(ctx, () => false)
    host.addTextTool(child, textTool('subagent'), () => 'ours ran')
    assert.match(await turn(child, calling('subagent')), /ours ran/)
    assert.deepEqual(
      host.lastOfferedTools(child).filter(name => /agent|send_message/.test(name)),
      ['subagent'],
    )
  },

  async 'tools/restrictions.ts: a filter hides and refuses a tool'({ child }) {
    host.filterTools(child, name => name !== 'bash')
    await turn(child, bash('true'))
    assert.deepEqual(
      ['bash', 'read'].filter(name => host.lastOffered(child, name)),
      ['read'],
    )
    assert.equal(eventsOfKind(child, 'call-end')[0]?.failed, true)
  },

  async 'tools/restrictions.ts, tools/no-tools.ts: tools can be left out of a request'({ ctx, child }) {
    host.withholdTools(ctx, agent => (agent === child ? ['write', 'no_such_tool'] : []))
    await turn(child)
    assert.deepEqual(
      ['write', 'read'].filter(name => host.lastOffered(child, name)),
      ['read'],
    )
    host.withholdAllTools(child)
    await turn(child)
    assert.ok(!host.lastOffered(child, 'read'))
  },

  async 'tools/gates.ts, tools/outcomes.ts: a call can be denied, and a search filtered'({ child }) {
    await Promise.all(['shown.txt', 'hidden.txt'].map(name => writeFile(name, '')))
    const failures: boolean[] = []
    host.onCallEnd(child, ({ failed }) => failures.push(failed))
    host.gateCalls(child, async tool => (tool === 'bash' ? { kind: 'deny', reason: 'Not now.' } : undefined))
    host.filterSearches(child, async path => !path.includes('hidden'))
    const request = await turn(child, bash('true'), calling('glob', { pattern: '*.txt' }))
    assert.deepEqual(
      ['Not now.', 'shown.txt', 'hidden.txt'].filter(text => request.includes(text)),
      ['Not now.', 'shown.txt'],
    )
    assert.deepEqual(failures, [true, false])
  },

  async 'agents/failover.ts, agents/skip-step.ts: a failed request moves within its turn'({ ctx, child: parent }) {
    const child = await newChild(ctx, parent, { route: { provider: 'no-such-provider', model: 'any' } })
    host.failOver(child, { recover: async () => ({ kind: 'move', route: ROUTE }), recovered() {} })
    await turn(child)
    assert.ok(host.isSameModel(host.routeOf(child), ROUTE))
    assert.deepEqual(endingsOf(child), [{ kind: 'completed' }])
    assert.ok(!host.routeWasPicked(host.logEventsOf(child.session)))
  },

  async 'agents/turns.ts, log/endings.ts: a stopped turn keeps its cause'({ child }) {
    const asked = nextEvent(child, 'request')
    begin(child, { text: 'never', after: 'never' })
    await asked
    host.stopTurn(child, 'maxSteps')
    assert.ok(host.isStopping(child))
    await child.whenIdle()
    assert.deepEqual(endingsOf(child), [{ kind: 'limit', limit: 'maxSteps' }])
  },

  async 'agents/stops.ts: a stop is heard, and a held agent starts no turn'({ child }) {
    let stops = 0
    host.watchStops(child, { stopped: () => void stops++, userWrote() {}, isHeld: () => stops > 0 })
    child.cancel({ kind: 'user' })
    await turn(child)
    assert.deepEqual([stops, endingsOf(child), host.inboxOf(child).length], [1, [], 1])
  },

  async 'agents/deadlines.ts: a request that gives no token is ended'({ ctx, child }) {
    host.enforceDeadlines(ctx, id => (id === child.id ? { firstTokenSeconds: 0.1, silenceSeconds: 1 } : undefined))
    await turn(child, { text: 'never', after: 'never' })
    assert.match(JSON.stringify(endingsOf(child)), /firstTokenSeconds/)
  },

  async 'agents/late-mail.ts: a step takes the mail that came while it was held'({ ctx, child }) {
    const mail = host.relayMessage({ id: `${host.MESSAGE_ID_PREFIX}late`, senderId: 'parent' }, 'late news')
    const unsent = [mail]
    host.awaitMailBeforeStep(ctx, agent =>
      agent === child ? Promise.resolve(unsent.splice(0).forEach(each => child.inject(each))) : undefined,
    )
    assert.match(await turn(child), /late news/)
    assert.equal(eventsOfKind(child, 'reply').length, 1)
  },

  async "agents/shell.ts: a command runs, and an agent's commands get their variables"({ ctx, child }) {
    const command = { command: 'echo ran', cwd: process.cwd(), timeoutMs: 60_000 }
    const { exitCode, stdout } = await host.runCommand(ctx, { ...command, sandbox: 'danger-full-access' })
    assert.deepEqual([exitCode, stdout], [0, 'ran\n'])
    host.setCommandVariables(ctx, agent => (agent === child ? { CONTRACT: 'a variable' } : undefined))
    assert.match(await turn(child, bash('echo "$CONTRACT"')), /a variable/)
  },

  async 'agents/jobs.ts: a background command is listed, and can be ended'({ ctx, child }) {
    const changed: string[] = []
    host.onJobsChanged(ctx, id => changed.push(id))
    await turn(child, bash('sleep 60', { run_in_background: true }))
    assert.deepEqual(host.jobsOf(ctx, child).map(host.isUnfinished), [true])
    await host.endJobsQuietly(ctx, child, 'The check is over.')
    assert.ok(!host.jobsOf(ctx, child).some(host.isUnfinished))
    assert.ok(changed.includes(child.id))
  },

  async "log/seed.ts: a fork has its parent's conversation, and none of its events"({ ctx, child }) {
    await turn(child, { text: 'again', repeat: 2 })
    const fork = await newChild(ctx, child, { seed: host.seedOf(child.session) })
    assert.match(await turn(fork), /againagain/)
    assert.equal(endingsOf(fork).length, 1)
  },

  async 'agents/lifetime.ts, log/events.ts: a closed session can be read, and opened again'({ ctx, child }) {
    await turn(child, { text: 'again', repeat: 2 })
    await host.flushLog(ctx, child.session)
    await host.closeAgent(ctx, child.id)
    assert.ok(!host.isOpen(ctx, child.id))
    assert.ok((await host.readLogEvents(ctx, child.id))?.some(({ kind }) => kind === 'turn-end'))
    assert.equal(await host.readLogEvents(ctx, 'session-unknown'), undefined)
    assert.match(await turn(await host.openAgent(ctx, child.id)), /againagain/)
  },

  async 'agents/workspaces.ts, agents/archive.ts, erase/: a session is listed, archived and erased'({ ctx, child }) {
    await turn(child)
    await host.flushLog(ctx, child.session)
    await host.joinWorkspace(ctx, child)
    await host.archiveSession(ctx, child.id)
    assert.ok(host.archivedIds(ctx).includes(child.id))
    assert.ok((await host.readLineage(ctx)).has(child.id))
    await host.discardSession(ctx, child.id)
    assert.ok(!(await host.readLineage(ctx)).has(child.id))
    assert.ok(!host.archivedIds(ctx).includes(child.id))
  },

  async 'storage/domains.ts: rows that share a write are stored'({ ctx }) {
    const table = await host.openTable(ctx, 'contract', 'rows')
    await table.inOneWrite(async () => {
      for (const key of ['first', 'last']) await table.put(key, 'value')
    })
    await table.close()
    const again = await host.openTable(ctx, 'contract', 'rows')
    assert.deepEqual([again.file, again.get('first'), again.get('last')], ['sound', 'value', 'value'])
  },

  async 'tools/spill.ts: a long text is saved for its reader'({ ctx, child }) {
    assert.match((await host.spill(ctx, child.id, 'text')) ?? '', /subagent-result/)
  },
}
