import { expect, it } from 'vitest'
import { partsOf } from '../src/client/call.ts'

it('shows the command first, and every other argument that the reason does not give', () => {
  const args = { workdir: '/etc', command: 'ls', justification: 'To look', sandbox_permissions: 'all', env: ['A'] }
  expect(partsOf(JSON.stringify(args), 'Escalate: To look')).toEqual([
    { text: 'ls' },
    { label: 'workdir', text: '/etc' },
    { label: 'sandbox_permissions', text: 'all' },
    { label: 'env', text: '[\n  "A"\n]' },
  ])
})

it('spells out characters that could hide or reorder a part of a command', () => {
  const command = 'echo \u202Ea\r\u001B[2K\u200Bb\n\t你好'
  expect(partsOf(JSON.stringify({ command }))).toEqual([{ text: 'echo \\u{202e}a\\u{d}\\u{1b}[2K\\u{200b}b\n\t你好' }])
})

it('shows arguments that are no object as they were written', () => {
  expect(partsOf('{"command": "ls')).toEqual([{ text: '{"command": "ls' }])
})
