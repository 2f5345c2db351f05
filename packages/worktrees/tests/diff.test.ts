import { expect, it } from 'vitest'
import { diffLines } from '../src/client/diff.ts'

it('drops the header of a diff, but no line of the file that looks like one', () => {
  const header = ['diff --git a/x b/x', 'new mode 100755', 'index 1..2', '--- a/x', '+++ b/x']
  const hunk = ['@@ -1,2 +1,2 @@', ' diff x', '--- comment', '+++ count']
  expect(diffLines([...header, ...hunk].join('\n'))).toEqual([
    { kind: 'remark', text: 'new mode 100755' },
    { kind: 'remark', text: '@@ -1,2 +1,2 @@' },
    { kind: 'same', text: ' diff x' },
    { kind: 'removed', text: '--- comment' },
    { kind: 'added', text: '+++ count' },
  ])
})
