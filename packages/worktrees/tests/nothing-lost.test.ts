// Every edit writes a token of its own, so a loss is a token that cannot be found. FUZZ_RUNS and FUZZ_SEED search wider.
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { type Folder, setUp } from './support.ts'

const TEXTS = ['a.txt', 'dir/b.txt', 'new.txt']
const BINARY = 'logo.bin'
const START = 'top\n2\n3\n4\n5\n6\n7\nend\n'

/** Each may fail, as a model's command may. All leave the child's own edits in its files, commits or stashes. */
const COMMANDS = [
  'git add -A; git commit -qm work',
  'git add -A; git commit -qm work; git checkout -qB fix main',
  'git add -A; git commit -qm work; git checkout -qB older old',
  'git add -A; git commit -q --amend -m amended',
  'git add -A; git commit -qm work; git branch -f saved$$; git reset -q --hard main',
  'git reset -q main',
  'git stash -qu',
  'git add -A; git commit -qm work; git restore --source=main .',
]

const edit = fc.record({ path: fc.constantFrom(...TEXTS, BINARY), atTop: fc.boolean() })
const command = fc.record({ command: fc.constantFrom(...COMMANDS) })
const userEdit = fc.record({ user: edit, stages: fc.boolean() })
const childEdit = fc.record({ child: edit })
const merge = fc.record({ merge: fc.record({ commit: fc.boolean() }) })
const resolve = fc.record({ resolve: fc.constantFrom('answers', 'fails') })
const ending = fc.oneof(merge, resolve, fc.constant({ undo: true }), userEdit, childEdit, command)
const story = fc.tuple(
  fc.array(userEdit, { minLength: 1, maxLength: 3 }),
  fc.array(fc.oneof(childEdit, command), { minLength: 2, maxLength: 4 }),
  fc.array(ending, { minLength: 1, maxLength: 4 }),
  fc.shuffledSubarray([{ merge: { commit: false } }, { remove: true }, { undo: true }], { minLength: 3 }),
)

function write(folder: Folder, { path, atTop }, token: string) {
  const old = folder.has(path) ? folder.read(path) : path === BINARY ? '\0\n' : ''
  folder.write({ [path]: atTop ? `${token}\n${old}` : `${old}${token}\n` })
}

const tokensIn = (text: string) => new Set(text.match(/(user|child)-\d+/g))
const filesOf = (folder: Folder) => folder.sh(`cat ${[...TEXTS, BINARY].join(' ')} 2>/dev/null || true`)

async function play([before, ...rest]) {
  const { parent, store, start } = setUp({ 'a.txt': START, 'dir/b.txt': START, [BINARY]: '\0\n' })
  parent.sh('git branch old; echo later >> a.txt; git commit -qam later')
  const made: string[] = []
  const token = (who: string) => made[made.push(`${who}-${made.length}`) - 1]
  function userEdits({ user, stages }) {
    write(parent, user, token('user'))
    if (stages) parent.sh('git add -A')
  }
  before.forEach(userEdits)
  const child = await start()
  let [answered, removed] = [true, false]
  const refusal = error =>
    expect(error.code).toMatch(/^(MIXED_CHANGES|CANNOT_COMMIT|CANNOT_UNDO|NO_MERGE|WRITE_FAILED)$/)

  async function merge(options) {
    const wanted = [...tokensIn(filesOf(child))].filter(each => each.startsWith('child'))
    const outcome = await store.merge(child, { ...options, answered }).catch(refusal)
    const arrived = outcome?.status === 'merged' ? wanted : []
    expect([...tokensIn(filesOf(parent))]).toEqual(expect.arrayContaining(arrived))
  }

  for (const step of rest.flat()) {
    if (step.user) userEdits(step)
    else if (step.undo) await store.merger.undo(child.id, { folder: parent.path }).catch(refusal)
    else if (removed) continue
    else if (step.child) write(child, step.child, token('child'))
    else if (step.command) child.sh(`(${step.command}) || true`)
    else if (step.remove) removed = Boolean(await store.remove(child.id))
    else if (step.merge) await merge(step.merge)
    else {
      const { conflicts, parent: theirs } = await store.update(child, { answered })
      answered = step.resolve === 'answers' || conflicts.length === 0
      if (!answered) continue
      // A good resolution keeps the lines of both sides.
      for (const path of conflicts) {
        const both = child.sh(`cat ${path} || true; git show ${theirs}:${path} || true`)
        child.write({ [path]: `${both.replaceAll(/^[<=>]{7}.*\n?/gm, '')}\n` })
      }
      await store.merger.settle(child)
    }
    const users = made.filter(each => each.startsWith('user'))
    expect([...tokensIn(filesOf(parent))]).toEqual(expect.arrayContaining(users))
    expect(parent.sh('git log -p --text main')).not.toContain('user-')
  }
  const kept = tokensIn(filesOf(parent) + parent.sh('git log -p -m --text --all'))
  expect([...kept]).toEqual(expect.arrayContaining(made))
}

it("loses nothing of the user's or the child's, in any order of edits, git commands, merges, undos and a delete", () => {
  const { FUZZ_RUNS = 12, FUZZ_SEED = 27 } = process.env
  const options = { seed: Number(FUZZ_SEED), numRuns: Number(FUZZ_RUNS), endOnFailure: true }
  return fc.assert(fc.asyncProperty(story, play), options)
}, 600_000)
