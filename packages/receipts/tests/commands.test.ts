import { expect, it } from 'vitest'
import { commandsIn } from '../src/calls.ts'
import { factOf } from '../src/result.ts'
import { receiptLine } from '../src/wording.ts'

const ran = (command, end) => ({ kind: 'ran', id: 'a', at: 0, command, end })
const said = (own, more) => receiptLine(factOf(() => undefined, own, more)).replace(/^.*?, ran /, '')

it('gives each command once, by its last run', () => {
  expect(said([ran('npm test', 1), ran('npm run lint', 'timeout'), ran('npm test', 0)])).toBe(
    '"npm run lint" (timed out), "npm test" (exit 0)',
  )
})

it('keeps a test run in sight behind later looks at files, and counts the failures that it leaves out', () => {
  const looks = ['grep x a', 'git status', 'git diff | head', 'ls'].map((each, at) => ran(each, Number(at === 0)))
  expect(said([ran('cd /a/long/path && npm test', 1), ...looks])).toBe(
    '"…npm test" (exit 1), "git diff | head" (exit 0), "ls" (exit 0) and 2 more (1 failed)',
  )
})

it('keeps the end of a long command, which may decide its exit code', () => {
  expect(said([ran(`npm test ${'x'.repeat(150)} || true`, 0)])).toMatch(/^"npm test x+…x+ \|\| true" \(exit 0\)$/)
})

it("takes no earlier pass for the end of a run that was only started, and believes the child's log", () => {
  const call = { tool: 'bash', args: '{"command":"npm test"}' }
  const started = commandsIn([call, { tool: 'str_replace_editor', args: '{"command":"view"}' }, call])
  expect(said([ran('npm test', 0)], { started })).toBe('"npm test" (end not seen)')
  expect(said([], { started })).toBe('"npm test" (end not seen)')
})

it("does not let one item's pass hide another's failure", () => {
  expect(said([], { members: [[ran('npm test', 1)], [ran('npm test', 0)]] })).toBe('2 commands (1 failed)')
})
