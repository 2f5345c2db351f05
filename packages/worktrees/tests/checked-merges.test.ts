import { expect, it } from 'vitest'
import { CheckedMerges, type MergeAttempt } from '../src/checked-merges.ts'

const checked = (end: MergeAttempt['end']): MergeAttempt => ({
  child: { id: 'c', name: 'port' },
  isChecked: true,
  isDryRun: false,
  end,
  text: end,
})
const dry = (end: MergeAttempt['end']): MergeAttempt => ({ ...checked(end), isDryRun: true })
const unchecked = (end: MergeAttempt['end']): MergeAttempt => ({ ...checked(end), isChecked: false })

it.each([
  ['a failure that a later check passes', [checked('check-failed'), checked('accepted')], []],
  ['a failure that only a dry run passes', [checked('check-failed'), dry('accepted')], ['check-failed']],
  ['a conflict in a dry run', [dry('refused')], []],
  ['a failure in a dry run', [dry('check-failed')], ['check-failed']],
  ['a failed dry run that another passes', [dry('check-failed'), dry('accepted')], []],
  ['a conflict that is merged without the check', [checked('refused'), unchecked('accepted')], ['merged without']],
  ['a failure that the child takes back', [checked('check-failed'), checked('empty')], []],
  [
    'failed work that is in the files, so that no check runs',
    [checked('check-failed'), unchecked('accepted'), checked('empty')],
    ['merged without'],
  ],
  ['merges that never had a check', [unchecked('refused'), unchecked('accepted')], []],
])('says what is left of %s', (_, attempts, problems) => {
  const merges = new CheckedMerges()
  for (const attempt of attempts) merges.note(attempt)
  expect(merges.problems).toEqual(problems.map(each => expect.stringContaining(`subagent "port": ${each}`)))
})
