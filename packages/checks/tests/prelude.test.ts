import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { expect, it } from 'vitest'
import { PRELUDE } from '../src/prelude.ts'

/** Stands for DSH, which gives each command a process group of its own. */
const HOST = `require('node:child_process').spawn('bash', ['-c', process.argv[1]], { detached: true, stdio: 'inherit' })
  .on('exit', code => process.exit(code))`

const start = (command: string) => spawn(process.execPath, ['-e', HOST, PRELUDE + command])

// The output ends only when the last process that has it open does.
it('ends what a command leaves behind, even if it has replaced the shell', async () => {
  expect(await text(start('sleep 999 & exec echo done').stdout)).toBe('done\n')
})

it("keeps the exit code, and does not hold up a command's own `wait`", async () => {
  const host = start('true & wait; exit 3')
  expect(await Promise.all([text(host.stderr), once(host, 'exit')])).toEqual(['', [3, null]])
})
