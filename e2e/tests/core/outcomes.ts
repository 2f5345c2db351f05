import { expect, it } from 'vitest'
import { delegate, play, use } from '../../rig/index.ts'
import { host, useSettings } from '../../rig/shared.ts'

useSettings({
  'subagent-templates': { maxActiveSubagents: 10 },
  'llm-deepseek': { retryPolicy: { mode: 'normal', maxRetries: 2, backoff: { initialDelayMs: 1, maxDelayMs: 1 } } },
})

// DSH tries an empty reply again a few times.
const endings = {
  broken: [play({ status: 400, text: 'the model is unwell' }), /"broken" failed:\n\w+: .*the model is unwell/],
  silent: [play(...Array.from({ length: 8 }, () => '')), /"silent" finished with no text\./],
  verbose: [
    play({ text: 'it began', finishReason: 'length' }),
    /"verbose" was cut off at its token limit:\n.*\nit began/,
  ],
}

it.for([true, false])(
  'tells an error, an empty answer and a cut-off apart, and none is a success (background: %s)',
  async run_in_background => {
    const parent = await host.createSession()
    const calls = Object.entries(endings).map(([name, [prompt]]) => delegate(name, prompt, { run_in_background }))
    const { results } = await host.act(parent, ...calls)
    await host.settle()

    for (const [, report] of Object.values(endings)) {
      expect(host.seenBy(parent).match(new RegExp(report, 'g'))).toHaveLength(1)
    }
    expect(host.seenBy(parent)).not.toContain('answered')
    expect(results.map(result => result.startsWith('Error'))).toEqual(results.map(() => !run_in_background))
  },
)

it('says that a child still has working children of its own', async () => {
  const parent = await host.createSession()
  const task = play({ calls: [delegate('slow', play({ after: 'leaf may end', text: 'leaf' }))] }, 'early', 'late')
  const { results } = await host.act(parent, delegate('middle', task, { run_in_background: false }))
  host.cue('leaf may end')
  await host.settle()

  expect(results[0]).toContain('early\n\n[Its own subagents still work: ["slow"].')
  expect(host.requestsOf(parent).at(-1).inputs).toEqual(['subagent "middle" answered:\nlate'])
})

it('puts under 200 KB before the parent for ten 200 KB answers, each of which can be read in full', async () => {
  const parent = await host.createSession()
  const names = '0123456789'.split('')
  await host.act(parent, ...names.map(name => delegate(name, play({ text: `${name}abcdefghi`, repeat: 20_000 }))))
  await host.settle()
  const seen = host.seenBy(parent)
  expect(Buffer.byteLength(seen)).toBeLessThan(200_000)

  const marks = [...seen.matchAll(/"(\d)" answered:\n\1abc.*\n\n\[Cut after 16000 of 200000 .* is in (\S+)\. /g)]
  expect(marks.map(([, name]) => name).toSorted()).toEqual(names)
  for (const [, name, file_path] of marks) {
    const pages = [1, 46, 91, 136, 181].map(offset => use('read', { file_path, offset, limit: 45 }))
    const { results } = await host.act(await host.createSession(), ...pages)
    const text = [...results.join('\n').matchAll(/^\d+: (\w+)$/gm)].map(([, line]) => line).join('')
    expect(text === `${name}abcdefghi`.repeat(20_000)).toBe(true)
  }
})
