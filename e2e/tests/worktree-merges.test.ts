import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it, vi } from 'vitest'
import { startBrowser } from '../rig/browser.ts'
import { delegate, DSH, PATIENCE_MS, play, type Stage, startStage, use, writeFiles } from '../rig/index.ts'
import { seriousViolations } from '../rig/panel.ts'

let stage: Stage
// Neither the projects nor DSH's home are in /tmp, which its sandbox either hides or lets every session write to.
const top = realpathSync(mkdtempSync('/var/tmp/dsh-e2e-'))

beforeAll(async () => {
  vi.stubEnv('TMPDIR', top)
  stage = await startStage({ env: { TMPDIR: '/tmp' } }).finally(vi.unstubAllEnvs)
})
afterAll(async () => {
  await stage?.[Symbol.asyncDispose]()
  rmSync(top, { recursive: true, force: true })
})

const sh = (cwd: string, command: string) => execFileSync('sh', ['-ec', command], { cwd }).toString().trimEnd()
const bash = (command: string) => ({ calls: [use('bash', { command, description: 'work' })] })
const tool = async (sessionId: string, name: string, args: object) =>
  (await stage.act(sessionId, use(name, args))).results[0]
const merge = (parent: string, names: string[], more = {}) => tool(parent, 'merge_subagent', { names, ...more })

/** A project with an uncommitted edit and an untracked file, and a session in it. */
async function openProject() {
  const root = mkdtempSync(join(top, 'project-'))
  await writeFiles(root, { 'a.txt': 'a\n', 'b.txt': 'b\n', 'logo.bin': '\0old' })
  sh(root, 'git init -qb main; git config user.name Test; git config user.email test@example.invalid')
  sh(root, 'git add -A; git commit -qm start; echo mine > a.txt; echo notes > notes.md')
  const parent = await stage.createSession({ cwd: root })
  return { root, parent, look: () => sh(root, 'git log --format=%s; git status -s') }
}
const MINE = 'start\n M a.txt\n?? notes.md'

async function work(parent: string, name: string, command: string) {
  const id = await stage.spawn(parent, name, play(bash(command), 'done'), { isolation: 'worktree' })
  await stage.settle()
  return id
}

it('tries children on top of each other, commits one, and undoes that after it was deleted', async () => {
  const { root, parent, look } = await openProject()
  const one = await work(parent, 'one', 'git checkout -qb fix main; echo one > b.txt; git commit -qam "Fix b"')
  await work(parent, 'two', 'echo two > b.txt')
  const [seeAll] = /(?<=To see them all: )git diff \w+ \w+/.exec(JSON.stringify(stage.requestsOf(one)[0].body))
  expect(sh(root, `${seeAll} --name-only`)).toBe('a.txt\nnotes.md')
  const [review] = /git diff refs\/subagents\/one-\S+ \S+work/.exec(stage.seenBy(parent))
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
  const { parent, look } = await openProject()
  const prompt = play({ ...bash('echo new > {{item}}.txt'), after: 'asked early' }, 'done')
  await stage.act(parent, delegate('batch', prompt, { isolation: 'worktree', items: ['x', 'y'] }))
  await stage.model.waitFor(({ sessionId, says }) => sessionId !== parent && says('x.txt'))
  expect(await merge(parent, ['batch'])).toContain('It is still working')
  stage.cue('asked early')
  await expect.poll(() => stage.seenBy(parent), { timeout: PATIENCE_MS }).toContain('2 of 2')
  await stage.settle()

  await merge(parent, ['batch'], { commit: true })
  expect(look()).toBe(`Work of subagent batch#2\nWork of subagent batch#1\n${MINE}`)
  await merge(parent, ['batch'], { undo: true })
  expect(look()).toBe(MINE)
})

it("keeps the user's binary file until the child has answered the request to resolve it", async () => {
  const { root, parent } = await openProject()
  const child = await work(parent, 'artist', "printf '\\0child' > logo.bin")
  await writeFiles(root, { 'logo.bin': '\0user' })
  const { script } = stage.model
  async function resolveWith(reply: object) {
    stage.model.script = request => (request.sessionId === child ? reply : script(request))
    expect(await merge(parent, ['artist'], { resolve: true })).toContain('is resolving')
    await stage.settle()
    stage.model.script = script
    return merge(parent, ['artist'])
  }

  expect(await resolveWith({ status: 400, text: 'No such model' })).toContain('has not resolved')
  expect(readFileSync(join(root, 'logo.bin'), 'utf8')).toBe('\0user')
  expect(await resolveWith({ text: 'Mine is the right one.' })).toContain('merged, 1 file')
})

it.skipIf(DSH === '0.1')('starts from, and merges into, the checkout to which the parent has moved', async () => {
  const { root, parent, look } = await openProject()
  await work(parent, 'early', 'echo early > early.txt')
  sh(root, 'echo linked >> .git/info/exclude; git worktree add -q linked; echo here > linked/here.txt')
  await tool(parent, 'working_directory', { cd: 'linked' })
  await work(parent, 'late', 'cp here.txt late.txt')
  await merge(parent, ['*'])
  expect([sh(root, 'cat linked/early.txt linked/late.txt'), look()]).toEqual(['early\nhere', MINE])
})

it.each([
  ['en-US', 'Merge as commits', 'Commits made: 2', 'Undo merge', 'The merge is undone'],
  ['zh-CN', '合并为提交', '已创建 2 个提交', '撤销合并', '已撤销合并'],
] as const)(
  'merges as commits and undoes that in the panel, in %s',
  async (locale, commit, committed, undo, undone) => {
    const { parent, look } = await openProject()
    await work(parent, 'editor', 'echo one > b.txt; git commit -qam "Fix b"; echo loose > c.txt')
    await using browser = await startBrowser()
    const { page, errors } = await browser.open(stage, { sessionId: parent, locale })
    const row = page.getByRole('group', { name: 'editor', exact: true })
    const button = (name: string | RegExp) => row.getByRole('button', { name })
    await page.getByRole('button', { name: /^(Subagents|子代理) \d/ }).click()
    await button(/^subagent\//).click()

    await button(commit).click()
    await row.getByText(committed).waitFor()
    expect(look()).toBe(`Work of subagent editor\nFix b\n${MINE}`)
    await button(undo).waitFor()
    expect(await seriousViolations(page)).toEqual([])

    await button(undo).click()
    await row.getByText(undone).waitFor()
    await row.getByText('c.txt').waitFor()
    await button(undo).waitFor({ state: 'detached' })
    expect([look(), errors]).toEqual([MINE, []])
  },
)

it('keeps on Clear the children whose checkout holds work that their row does not show', async () => {
  const { parent } = await openProject()
  await work(parent, 'idle', 'true')
  await work(parent, 'stasher', 'echo stashed > b.txt; git stash -q')
  const [late, edited] = [await work(parent, 'late', 'true'), await work(parent, 'edited', 'true')]
  async function saveIn(id: string) {
    const cwd = await stage.inside((ctx, id) => ctx.subagentTemplates.child(id).cwd, id)
    await expect.poll(() => existsSync(join(cwd, 'b.txt')), { timeout: PATIENCE_MS }).toBe(false)
    await writeFiles(cwd, { 'b.txt': 'saved from an editor that had it open\n' })
  }
  await saveIn(edited)

  await using browser = await startBrowser()
  const { page } = await browser.open(stage, { sessionId: parent })
  await page.getByRole('button', { name: /^Subagents \d/ }).click()
  await page.getByRole('button', { name: 'Clear finished' }).click()
  await page.getByRole('button', { name: 'Clear', exact: true }).click()
  await page.getByText('Cleared 2').waitFor()
  await saveIn(late)
  await page.getByRole('button', { name: 'Undo' }).waitFor({ state: 'detached', timeout: 30_000 + PATIENCE_MS })
  const left = await stage.inside((ctx, id) => ctx.subagentTemplates.childrenOf(id).map(({ name }) => name), parent)
  expect(left).toEqual(['stasher', 'late', 'edited'])
})
