import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { expect, it } from 'vitest'
import { runCommand } from '../src/agents/shell.ts'

/** Takes this process's place as DSH, which gives each command a process group of its own. */
const HOST = `const command = process.argv[1].replace('kill -0 ${process.pid}', 'kill -0 ' + process.pid)
require('node:child_process').spawn('bash', ['-c', command], { detached: true, stdio: ['ignore', 'inherit', 'pipe'] })
  .on('close', code => process.exit(code)).stderr.pipe(process.stderr)`

/** Runs what `runCommand` would give DSH's shell. */
async function start(command: string) {
  let host
  const shell = {
    resolve: request => request,
    async run(spec) {
      host = spawn(process.execPath, ['-e', HOST, spec.command])
      return { stdout: {}, stderr: {} }
    },
  }
  await runCommand({ get: () => shell }, { command, cwd: '/', sandbox: 'danger-full-access', timeoutMs: 1 })
  return host
}

// The output ends only when the last process that has it open does.
it('ends a command, and what that started, when DSH is killed', async () => {
  const host = await start('trap "" TERM; sleep 999 & echo started; sleep 999; echo finished')
  await once(host.stdout, 'readable')
  host.kill('SIGKILL')
  expect(await text(host.stdout)).toBe('started\n')
})

it('lets what a finished command has left behind go on while DSH lives', async () => {
  const host = await start('(sleep 3; echo later) &')
  expect(await text(host.stdout)).toBe('later\n')
})

it("keeps the exit code, and does not hold up a command's own `wait`", async () => {
  const host = await start('true & wait; exit 3')
  expect(await Promise.all([text(host.stderr), once(host, 'exit')])).toEqual(['', [3, null]])
})
