import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { delegate, DSH, play, writeFiles } from '../../rig/index.ts'
import { host } from '../../rig/shared.ts'
import { bash, sh } from '../projects-support.ts'
import { merge, MINE, openEditedProject, tool, work } from '../worktrees-support.ts'

it('tries children on top of each other, commits one, and undoes that after it was deleted', async () => {
  const { root, parent, look } = await openEditedProject()
  const one = await work(parent, 'one', 'git checkout -qb fix main; echo one > b.txt; git commit -qam "Fix b"')
  await work(parent, 'two', 'echo two > b.txt')
  const [seeAll] = /(?<=To see them all: )git diff \w+ \w+/.exec(JSON.stringify(host.requestsOf(one)[0].body))
  expect(sh(root, `${seeAll} --name-only`)).toBe('a.txt\nnotes.md')
  const [review] = /git diff refs\/subagents\/one-\S+ \S+work/.exec(host.seenBy(parent))
  expect(sh(root, `${review} --name-only`)).toBe('b.txt')

  expect(await merge(parent, ['*'], { dry_run: true })).toMatch(/"one": would merge.*\n"two": would conflict.*"b.txt"/)
  const told = await merge(parent, ['one'], { commit: true })
  expect(told).toMatch(/Committed: \w+ "Fix b".*you keep them: "a.txt", "notes.md"/)
  expect(look()).toBe(`Fix b\n${MINE}`)

  await tool(parent, 'delete_subagent', { names: ['one'] })
  const undo = JSON.parse(/To undo: merge_subagent\((.*)\)/.exec(told)[1])
  expect(await tool(parent, 'merge_subagent', undo)).toMatch(/^"one": undone.*saved in the git ref/)
  expect(look()).toBe(MINE)
})

it("takes a batch's name for its items, once it has finished", async () => {
  const { parent, look } = await openEditedProject()
  const prompt = play({ ...bash('echo new > {{item}}.txt'), after: 'asked early' }, 'done')
  await host.act(parent, delegate('batch', prompt, { isolation: 'worktree', items: ['x', 'y'] }))
  await host.model.waitFor(({ sessionId, says }) => sessionId !== parent && says('x.txt'))
  expect(await merge(parent, ['batch'])).toContain('It is still working')
  host.cue('asked early')
  await expect.poll(() => host.seenBy(parent)).toContain('2 of 2')
  await host.settle()

  await merge(parent, ['batch'], { commit: true })
  expect(look()).toBe(`Work of subagent batch#2\nWork of subagent batch#1\n${MINE}`)
  await merge(parent, ['batch'], { undo: true })
  expect(look()).toBe(MINE)
})

it("keeps the user's binary file until the child has answered the request to resolve it", async () => {
  const { root, parent } = await openEditedProject()
  const child = await work(parent, 'artist', "printf '\\0child' > logo.bin")
  await writeFiles(root, { 'logo.bin': '\0user' })
  const { script } = host.model
  async function resolveWith(reply: object) {
    host.model.script = request => (request.sessionId === child ? reply : script(request))
    expect(await merge(parent, ['artist'], { resolve: true })).toContain('is resolving')
    await host.settle()
    host.model.script = script
    return merge(parent, ['artist'])
  }

  expect(await resolveWith({ status: 400, text: 'No such model' })).toContain('has not resolved')
  expect(readFileSync(join(root, 'logo.bin'), 'utf8')).toBe('\0user')
  expect(await resolveWith({ text: 'Mine is the right one.' })).toContain('merged, 1 file')
})

it.skipIf(DSH === '0.1')('starts from, and merges into, the checkout to which the parent has moved', async () => {
  const { root, parent, look } = await openEditedProject()
  await work(parent, 'early', 'echo early > early.txt')
  sh(root, 'echo linked >> .git/info/exclude; git worktree add -q linked; echo here > linked/here.txt')
  await tool(parent, 'working_directory', { cd: 'linked' })
  await work(parent, 'late', 'cp here.txt late.txt')
  await merge(parent, ['*'])
  expect([sh(root, 'cat linked/early.txt linked/late.txt'), look()]).toEqual(['early\nhere', MINE])
})
