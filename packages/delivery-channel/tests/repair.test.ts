import { spawnSync } from 'node:child_process'
import { appendFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { senderOf } from '@dsh-subagent-suite/kit/log'
import { readCards } from '@dsh-subagent-suite/kit/unstable'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { repairFile } from '../src/old-logs/repair.ts'
import { decodeFrame, encodeFrame, splitFrames } from '../src/old-logs/zstd.ts'

const line = value => `${JSON.stringify(value)}\n`
const HEADER = line({ type: 'session', id: 'parent' })
const STOCK_SOURCE = { kind: 'subagent-settled', form: 'notice', summary: 'failed', senderSessionId: 'child' }
const OLD_SOURCE = { ...STOCK_SOURCE, senderName: 'a "scout"', purpose: 'result' }
const message = (source, id = 'subagent-mail-1') => ({
  id,
  content: [{ type: 'text', text: 'subagent "a \\"scout\\"" failed:\n"purpose":"x" 侦察' }],
  source,
})
const events = source =>
  line({ type: 'agent/inbox/spliced', data: { inserted: [message(source)] } }) +
  line({ type: 'user/message', data: message(source) })
const CARD = { id: 'subagent-mail-1', purpose: 'result', senderName: 'a "scout"', outcomeKind: 'failed' }

let home, folder, path
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'repair-'))
  vi.stubEnv('DSH_HOME', home)
  mkdirSync((folder = join(home, 'parent')))
  path = join(folder, 'session.jsonl.zstd')
})
afterEach(() => rmSync(home, { recursive: true }))

const closed = () => false
const textsInLog = () => splitFrames(readFileSync(path)).frames.map(decodeFrame)
function writeLog(...texts) {
  writeFileSync(path, Buffer.concat([HEADER, ...texts].map(encodeFrame)))
  return readFileSync(path)
}

describe('an old log', () => {
  it('loses our keys and nothing else, with its cards stored and its original beside it', async () => {
    const long = line({ type: 'other', data: 'x'.repeat(500_000) })
    const original = writeLog(long, events(OLD_SOURCE))
    expect(await repairFile(path, closed)).toBe(true)
    expect(textsInLog()).toEqual([HEADER, long, events(STOCK_SOURCE)])
    expect(readFileSync(`${path}.original`)).toEqual(original)
    expect([...(await readCards('parent')).values()]).toEqual([CARD])
  })

  it('still names the sender of a message that was sent as the user', async () => {
    writeLog(line({ type: 'user/message', data: message({ kind: 'user', senderSessionId: 'c', purpose: 'question' }) }))
    await repairFile(path, closed)
    const { data } = JSON.parse(textsInLog()[1])
    expect(Object.keys(data.source)).toEqual(['kind', 'rpcId'])
    expect(senderOf(data)).toBe('c')
  })

  it('is repaired when it is not compressed, and keeps a last line that was cut short', async () => {
    path = join(folder, 'session.jsonl')
    const torn = events(OLD_SOURCE).slice(0, 90)
    writeFileSync(path, HEADER + events(OLD_SOURCE) + torn)
    await repairFile(path, closed)
    expect(readFileSync(path, 'utf8')).toBe(HEADER + events(STOCK_SOURCE) + torn)
  })

  it('is repaired wherever a crash cut its last frame, also in the lines that DSH would recover', async () => {
    const last = encodeFrame(events(OLD_SOURCE))
    for (const length of [1, 4, 5, 8, 50, last.length - 4, last.length - 1]) {
      writeLog(events(OLD_SOURCE))
      appendFileSync(path, last.subarray(0, length))
      await repairFile(path, closed)
      const recovered = length >= last.length - 4 ? [events(STOCK_SOURCE)] : []
      expect(textsInLog()).toEqual([HEADER, events(STOCK_SOURCE), ...recovered])
    }
  })

  it('survives a kill before the rename, and is finished by the next start', async () => {
    const original = writeLog(events(OLD_SOURCE))
    const script = `import { statSync } from 'node:fs'
      import { replaceLog } from '${new URL('../src/old-logs/replace.ts', import.meta.url)}'
      const [, path] = process.argv
      await replaceLog(path, Buffer.from('a draft'), statSync(path), () => process.kill(process.pid, 'SIGKILL'))`
    const args = ['--input-type=module', '-e', script, path]
    expect(spawnSync(process.execPath, args, { env: { DSH_HOME: home } }).signal).toBe('SIGKILL')
    expect(readFileSync(path)).toEqual(original)

    await repairFile(path, closed)
    expect(textsInLog()).toEqual([HEADER, events(STOCK_SOURCE)])
    expect(readdirSync(folder)).toEqual(['session.jsonl.zstd', 'session.jsonl.zstd.original'])
  })

  it('keeps its first original when the old suite writes to it again', async () => {
    const original = writeLog(events(OLD_SOURCE))
    await repairFile(path, closed)
    appendFileSync(path, encodeFrame(events(OLD_SOURCE)))
    await repairFile(path, closed)
    expect(textsInLog().join()).not.toContain('senderName')
    expect(readFileSync(`${path}.original`)).toEqual(original)
  })
})

describe('a log is left alone', () => {
  async function expectUntouched(repair) {
    const before = readFileSync(path)
    await repair()
    expect(readFileSync(path)).toEqual(before)
    expect(readdirSync(folder)).toEqual(['session.jsonl.zstd'])
  }

  it('if it is open, though its cards are stored', async () => {
    writeLog(events(OLD_SOURCE))
    await expectUntouched(async () => expect(await repairFile(path, id => id === 'parent')).toBe(false))
    expect((await readCards('parent')).size).toBe(1)
  })

  it("if only another plugin's message has such keys", async () => {
    writeLog(events(STOCK_SOURCE), line({ type: 'user/message', data: message(OLD_SOURCE, 'not-subagent-mail-1') }))
    await expectUntouched(() => repairFile(path, closed))
  })

  it('if it is damaged', async () => {
    writeLog(events(OLD_SOURCE))
    appendFileSync(path, 'not a frame')
    await expectUntouched(() => expect(repairFile(path, closed)).rejects.toThrow('no Zstandard frame'))
  })

  it('if it grows during the repair', async () => {
    writeLog(events(OLD_SOURCE))
    const writeMore = () => (appendFileSync(path, encodeFrame('{}\n')), false)
    expect(await repairFile(path, writeMore)).toBe(false)
    expect(textsInLog()).toEqual([HEADER, events(OLD_SOURCE), '{}\n'])
  })
})
