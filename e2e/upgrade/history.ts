// Fills a home with every kind of entry that the suite causes in a session log.
import { failNextTurns, mailOf } from '../rig/mail.ts'
import { delegate, type HostOptions, play, type Stage, use } from '../rig/index.ts'

const provider = 'deepseek-official'
const template = (id: string, fields: object): object => ({ id, name: id, description: id, ...fields })

export const HISTORY_CONFIG: NonNullable<HostOptions['config']> = {
  'subagent-templates': {
    templates: [
      template('general', {}),
      template('brief', { maxSteps: 1, permission: 'read-only', persona: 'Be brief.' }),
      template('pooled', { pool: 'pair' }),
    ],
  },
  'subagent-route-pools': {
    pools: { pair: { routes: ['first', 'second'].map(model => ({ provider, model })) } },
  },
}

/** Session ids by their part in the history. */
export type Cast = Record<'parent' | 'scout' | 'fork' | 'foregroundOnly' | 'plain' | 'asUser', string>

/** A task, a result, a follow-up, and a question that arrives mid-turn. */
async function converse(host: Stage, parent: string, name: string): Promise<string> {
  const child = await host.spawn(parent, name, play(`First answer of ${name}`))
  await host.settle()
  const question = use('ask_parent', { question: 'Which branch?' })
  const message = play({ calls: [question], after: `${name} asks` }, `Second answer of ${name}`)
  const followUp = use('message_subagent', { name, message })
  await host.prompt(parent, play({ calls: [followUp] }, { calls: [use('list_subagents')], after: `${name} is done` }))
  await host.model.waitFor(({ sessionId, says }) => sessionId === child && says('Which branch?'))
  await host.model.waitFor(({ sessionId, results }) => sessionId === parent && /deliver/i.test(results.join()))
  host.cue(`${name} asks`)
  await mailOf(host).reaches(parent, ['pending', 'pending'])
  host.cue(`${name} is done`)
  await host.settle()
  return child
}

/** Children that fail, reach a limit, change route, and are stopped before the model's first byte. */
async function endBadly(host: Stage, parent: string): Promise<void> {
  await host.spawn(parent, 'broken', play({ status: 400, text: 'No such model' }))
  await host.settle()
  const step = { calls: [use('glob', { pattern: '*' })] }
  await host.spawn(parent, 'hasty', play(step, step, step), { template: 'brief' })
  await host.settle()
  const { script } = host.model
  host.model.script = request => (request.model === 'first' ? { status: 429 } : script(request))
  await host.spawn(parent, 'rerouted', play('Second route'), { template: 'pooled' })
  await host.model.waitFor(({ says }) => says('"rerouted" answered'))
  await host.settle()
  await host.spawn(parent, 'halted', play({ after: 'never' }))
  await host.act(parent, use('interrupt_subagent', { name: 'halted' }))
  await host.settle()
}

async function loseMessage(host: Stage, from: string, to: string): Promise<void> {
  await failNextTurns(host, to, 'error', 'blocked', 'error', 'error')
  await mailOf(host).send({ to, from: { sessionId: from }, text: 'Never read' })
  await mailOf(host).reaches(to, ['dead'])
  await host.say(from, 'Any news?')
}

export async function makeHistory(host: Stage): Promise<Cast> {
  const plain = await host.createSession()
  await host.say(plain, 'This session mentions "senderName", "purpose" and subagent-mail-0 but never delegates.')

  const foregroundOnly = await host.createSession()
  for (const name of ['one', 'two']) {
    await host.act(foregroundOnly, delegate(name, play(`Answer of ${name}`), { run_in_background: false }))
    await host.settle()
  }

  const parent = await host.createSession()
  const scout = await converse(host, parent, 'scout')
  await endBadly(host, parent)
  await loseMessage(host, parent, scout)
  const { sessionId: fork } = await host.request<{ sessionId: string }>('session', 'fork', { sessionId: parent })

  await host.spawn(parent, 'doomed', play({ after: 'never' }))
  const config = { ...HISTORY_CONFIG, 'subagent-delivery': { midTurnAsUser: true } }
  await host.restart('SIGKILL', { config })
  await host.open(parent)
  await host.model.waitFor(({ says }) => says('"doomed" died'))
  await host.settle()

  const asUser = await host.createSession()
  await converse(host, asUser, 'envoy')
  return { parent, scout, fork, foregroundOnly, plain, asUser }
}
