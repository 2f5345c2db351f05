import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'

const LOCK = new URL('../src/storage/lock.ts', import.meta.url).href

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'lock-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

/** A process that takes each lock that it is asked to, and keeps it. */
async function contender() {
  const source = `
    import { takeLock } from '${LOCK}'
    process.on('message', ({ path, at }) => {
      while (Date.now() < at);
      try { takeLock(path), process.send('taken') } catch (error) { process.send(error.message) }
    })
    process.send('ready')`
  const child = spawn(process.execPath, ['--input-type=module', '-e', source], { stdio: [0, 1, 'ignore', 'ipc'] })
  onTestFinished(() => void child.kill('SIGKILL'))
  await once(child, 'message')
  return {
    pid: child.pid,
    take: (folder, at = 0) => (
      child.send({ path: join(folder, 'owner'), at }),
      once(child, 'message').then(([answer]) => answer)
    ),
    kill: () => (child.kill('SIGKILL'), once(child, 'exit')),
  }
}

it('is refused while its holder lives, and free the moment that it is killed', async () => {
  const [folder, first, second] = [newFolder(), await contender(), await contender()]
  expect(await first.take(folder)).toBe('taken')
  expect(await second.take(folder)).toContain(`process ${first.pid}`)
  await first.kill()
  expect(await second.take(folder)).toBe('taken')
})

it('goes to exactly one of several that start together over what a killed holder left', async () => {
  const [dead, ...others] = await Promise.all([0, 1, 2, 3].map(contender))
  const folders = Array.from({ length: 8 }, newFolder)
  for (const folder of folders) await dead.take(folder)
  await dead.kill()
  for (const folder of folders) {
    const at = Date.now() + 20
    const answers = await Promise.all(others.map(other => other.take(folder, at)))
    expect(answers.filter(answer => answer === 'taken')).toHaveLength(1)
  }
})

it.each([
  ['a process id that is in use again', path => JSON.stringify({ pid: process.pid, path })],
  ['half a line', () => '{"pi'],
])('is not blocked by a file with %s', async (_, text) => {
  const folder = newFolder()
  writeFileSync(join(folder, 'owner.lock'), text(join(folder, 'owner.lock')))
  expect(await (await contender()).take(folder)).toBe('taken')
})

it('is free in a copy of a home that is in use', async () => {
  const [folder, copy, first, second] = [newFolder(), newFolder(), await contender(), await contender()]
  await first.take(folder)
  cpSync(folder, copy, { recursive: true })
  expect(await second.take(copy)).toBe('taken')
})
