// A project, a model that builds three features in it, and a child that waits for "port".
import { expect } from 'vitest'
import { delegate, type ModelRequest, play, type Reply, use } from '../rig/index.ts'
import { bash, ISOLATED, makeProject, newFolder, sh } from './projects-support.ts'

export const FAILS = { status: 400, text: 'no' }
export const NOT_STARTED = 'subagent "review" failed:\nIt did not start: '

export const review = (more: object = {}) => delegate('review', play('Looks right.'), { after: ['port'], ...more })
export const reviewer = (name: string, after: string[], prompt: string) =>
  delegate(name, prompt, { template: 'reviewer', after })

/** Its test needs an ignored dependency, and writes a cache into the project, as many runners do. */
export function makeTestedProject() {
  const files = {
    '.gitignore': 'node_modules\n',
    'node_modules/runner/run.sh':
      'set -e; touch node_modules/.cache; ! grep BUG *.txt || exit 1; echo tested: $(cat *.txt)',
    'a.txt': 'first\n2\n3\n4\n5\nlast\n',
    'b.txt': 'b\n',
  }
  return makeProject(files, newFolder('my project'))
}

const TEST = 'sh node_modules/runner/run.sh'
/** What a read-only child is told to do with a test that must write. */
const TEST_A_COPY = `cp -a . "$TMPDIR/copy" && cd "$TMPDIR/copy" && ${TEST}`
const FEATURES = {
  one: 'sed -i s/first/one/ a.txt',
  two: 'sed -i s/last/two/ a.txt; echo BUG > bug.txt',
  three: 'echo three > b.txt',
}
const NAMES = Object.keys(FEATURES)

/**
 * A parent that never waits, and writers that each finish only once the review before theirs has been read. The second
 * claims a pass that is false, and mends its work if it `repairs`.
 */
export function threeFeatures({ repairs = true } = {}) {
  const requests: ModelRequest[] = []
  const turns = NAMES.map(() => Promise.withResolvers<void>())
  async function script(request: ModelRequest): Promise<Reply | string> {
    const { transcript, results, says, inputs } = request
    const [, role, name = ''] = /^(Write|Review) (\w+)\.$/m.exec(transcript) ?? []
    if (role === 'Write') {
      await turns[NAMES.indexOf(name)].promise
      if (says(`Write ${name}.`)) return bash(FEATURES[name])
      return repairs && says('BUG') ? bash('rm bug.txt') : 'All tests pass.'
    }
    if (role === 'Review') {
      const diff = /To see the whole change: (.*)/.exec(inputs.join('\n'))?.[1]
      return diff ? bash(`${diff} --stat; ${TEST_A_COPY}`) : `Reviewed ${name}: ${results.join('')}`
    }
    requests.push(request)
    if (says('Build three features.')) {
      const calls = NAMES.map(each => [
        reviewer(`review-${each}`, [each], `Review ${each}.`),
        delegate(each, `Write ${each}.`, { ...ISOLATED, check: TEST }),
      ])
      return { calls: calls.flat() }
    }
    const reviews = NAMES.filter(each => new RegExp(`subagent "review-${each}" (answered|failed)`).test(transcript))
    turns[reviews.length]?.resolve()
    if (reviews.length < NAMES.length) return 'Waiting.'
    return transcript.includes('Committed:')
      ? 'All merged.'
      : { calls: [use('merge_subagent', { names: NAMES, check: TEST, commit: true })] }
  }
  return { script, requests }
}

export function expectThreeCommits(root: string, requests: ModelRequest[]) {
  expect(sh(root, 'git log --reverse --format=%s').split('\n')).toEqual([
    'start',
    ...NAMES.map(name => `Work of subagent ${name}`),
  ])
  expect(sh(root, 'git status --short; cat *.txt').split('\n').join(' ')).toBe('one 2 3 4 5 two three')
  expect(requests.length).toBeLessThanOrEqual(6)
  const reviews = requests.at(-1).transcript.match(/(?<=Reviewed \w+: +)\S+|(?<=^tested: ).*/gm)
  expect(reviews).toEqual([
    'a.txt',
    'one 2 3 4 5 last b',
    'a.txt',
    'first 2 3 4 5 two b',
    'b.txt',
    'first 2 3 4 5 last three',
  ])
}
