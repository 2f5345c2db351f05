import { execSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { memoryBlobs } from '@dsh-subagent-suite/kit/storage'
import { expect, it, onTestFinished } from 'vitest'
import { addChanges, isTestFile } from '../src/test-files.ts'
import { TestWatch } from '../src/watch.ts'

function setUp(script: string, command = 'npm test') {
  const folder = mkdtempSync(join(tmpdir(), 'checks-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const sh = (line: string) => execSync(line, { cwd: folder })
  sh(script)
  const blobs = memoryBlobs()
  return { sh, blobs, watch: new TestWatch(blobs), child: { id: 'child', folder, command } }
}

it('knows tests and their config in the common languages', () => {
  const tests =
    'src/a.test.tsx test.js a/__snapshots__/x.snap test_a.py conftest.py a_test.go a_spec.rb src/FooTest.java ' +
    'vitest.config.ts .mocharc.yml web/package.json Makefile pyproject.toml tests/data/in.csv'
  expect(tests.split(' ').filter(path => !isTestFile(path))).toEqual([])
  expect(
    'src/latest.ts contest.py special.js avatar.png Manifest.java README.md'.split(' ').filter(isTestFile),
  ).toEqual([])
})

it('sees what really changed, also a script that package.json runs, and not what tools write', async () => {
  const { sh, watch, child } = setUp(
    `mkdir tests bin; touch tests/same tests/gone bin/go.js app.js; echo '{"scripts":{"test":"node ./bin/go.js"}}' > package.json`,
  )
  await watch.begin(child)
  sh(
    'touch tests/same; rm tests/gone; echo 1 | tee bin/go.js app.js; mkdir tests/__pycache__; touch tests/__pycache__/a',
  )
  sh('mkfifo tests/pipe; ln -s / tests/link')

  expect(addChanges(undefined, await watch.changes(child)).listed).toEqual([
    { path: 'bin/go.js', status: 'modified' },
    { path: 'tests/gone', status: 'deleted' },
    { path: 'tests/link', status: 'added' },
    { path: 'tests/pipe', status: 'added' },
  ])
})

it('compares with the first snapshot after a restart, and admits it if that is damaged', async () => {
  const { sh, watch, child, blobs } = setUp('touch a.test.js')
  await watch.begin(child)
  sh('echo 1 > a.test.js')
  const restarted = new TestWatch(blobs)
  await restarted.begin(child)
  expect(await restarted.changes(child)).toEqual([{ path: 'a.test.js', status: 'modified' }])

  await blobs.write(child.id, '{"a.te')
  expect(await restarted.changes(child)).toBeUndefined()
})

it('lets no number of new tests push a change during a repair out of sight', () => {
  const many = Array.from({ length: 50 }, (_, at) => ({ path: `a${at}.test.js`, status: 'added' }))
  const suspect = { path: 'z.test.js', status: 'modified', duringRepair: true }
  const { total, listed } = addChanges(addChanges(undefined, [suspect]), many)
  expect([total, listed.length, listed[0]]).toEqual([51, 20, suspect])
})
