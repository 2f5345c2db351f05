import { execFileSync } from 'node:child_process'
import { linkSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { wheelCommand } from '../src/dsh/wheel.ts'

/** A fetched wheel whose executable is Node. */
function fetched(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'a wheel '))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  mkdirSync(join(folder, 'deepseek_harness_runtime/runtime'), { recursive: true })
  symlinkSync(process.execPath, join(folder, 'deepseek_harness_runtime/runtime/dsh-runtime-linux-x64'))
  return folder
}

it.each([undefined, '--no-deprecation'])(
  "preloads into DSH alone, and passes on the user's options: %s",
  NODE_OPTIONS => {
    const report = 'JSON.stringify([Object.keys(require.cache), process.env.NODE_OPTIONS])'
    const env = { ...process.env, NODE_OPTIONS }
    const printed = execFileSync(wheelCommand('0.2.1-rc.2', fetched()), ['-p', report], { env, encoding: 'utf8' })
    expect(JSON.parse(printed)).toEqual([[expect.stringContaining('wheel-fixes.cjs')], NODE_OPTIONS ?? null])
  },
)

it('replaces an older launcher, without writing into its file', () => {
  const folder = fetched()
  writeFileSync(join(folder, 'dsh'), 'older')
  linkSync(join(folder, 'dsh'), join(folder, 'running'))
  expect(readFileSync(wheelCommand('0.2.1-rc.2', folder), 'utf8')).toMatch(/^#!/)
  expect(readFileSync(join(folder, 'running'), 'utf8')).toBe('older')
})

it.runIf(process.platform === 'linux')('shows a wheel under /tmp to the sandbox, and changes no other argument', () => {
  const tools = mkdtempSync('/tmp/some tools ')
  onTestFinished(() => rmSync(tools, { recursive: true }))
  const folder = join(tools, 'wheel')
  renameSync(fetched('/tmp'), folder)
  writeFileSync(join(tools, 'bwrap'), `#!/bin/sh\nprintf '%s\\n' "$@" "$PATH"`, { mode: 0o755 })
  const hidden = ['--tmpfs', '/tmp']
  const command = ['--', 'echo', ...hidden]
  const confine = `child_process.spawnSync('bwrap', ${JSON.stringify([...hidden, ...command])}, { stdio: 'inherit' })`
  const env = { PATH: `${tools}:/bin` }
  const printed = execFileSync(wheelCommand('0.2.1-rc.2', folder), ['-e', confine], { env, encoding: 'utf8' })
  expect(printed.trimEnd().split('\n')).toEqual([...hidden, '--ro-bind', tools, tools, ...command, env.PATH])
})
