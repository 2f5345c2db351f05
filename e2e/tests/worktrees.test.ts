import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, watch } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it, vi } from 'vitest'
import { startBrowser } from '../rig/browser.ts'
import { delegate, DSH, play, type Stage, startStage, use, writeFiles } from '../rig/index.ts'
import { panelOf, seriousViolations } from '../rig/panel.ts'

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

const ISOLATED = { isolation: 'worktree' }
const COMMIT = 'git add -A && git commit -qm'

const sh = (cwd: string, command: string) => execFileSync('sh', ['-ec', command], { cwd }).toString().trimEnd()
const bash = (command: string, after?: string) => ({ calls: [use('bash', { command, description: 'work' })], after })
const tool = async (sessionId: string, name: string, args: object) =>
  (await stage.act(sessionId, use(name, args))).results[0]
const merge = (parent: string, names: string[], more = {}) => tool(parent, 'merge_subagent', { names, ...more })
const folderOf = (id: string) => stage.inside((ctx, it) => ctx.get('subagentTemplates').child(it).cwd, id)
const outputOf = (id: string) =>
  stage
    .requestsOf(id)
    .flatMap(({ results }) => results)
    .join('\n')

/** A project whose test needs an ignored dependency, and a session in it. */
async function openProject(files: Record<string, string> = {}, subfolder = '') {
  const root = mkdtempSync(join(top, 'my project-'))
  await writeFiles(root, {
    '.gitignore': 'node_modules\n',
    'AGENTS.md': 'Always use tabs.',
    'node_modules/check/index.js': 'module.exports = text => console.log(`tests pass: ${text}`)',
    'test.js': "require('check')(require('./greeting.js') + require('./mark.js'))",
    'greeting.js': "module.exports = 'hello'\n",
    'mark.js': "module.exports = '.'\n",
    ...files,
  })
  sh(root, `git init -qb main; git config user.name Test; git config user.email test@example.invalid; ${COMMIT} start`)
  const parent = await stage.createSession({ cwd: join(root, subfolder) })
  return { root, parent, read: (path: string) => readFileSync(join(root, path), 'utf8') }
}

/** Starts a child that runs one command, and waits until its parent has the result. */
async function work(parent: string, name: string, command: string) {
  const id = await stage.spawn(parent, name, play(bash(command), 'done'), ISOLATED)
  await stage.settle()
  return id
}

it('lets children edit in parallel, merges two, has the third resolve its conflict, and saves a fourth', async () => {
  const { root, parent, read } = await openProject()
  await writeFiles(root, { 'notes.txt': 'mine' })
  const commands = {
    polite: `sed -i.bak s/hello/welcome/ greeting.js; rm *.bak; ${COMMIT} polite`,
    loud: `echo "module.exports = '!'" > mark.js`,
    casual: `echo "module.exports = 'hi'" > greeting.js`,
    spare: 'echo idea > idea.txt',
  }
  const calls = Object.entries(commands).map(([name, command]) =>
    delegate(name, play(bash(`${command}; node test.js`, 'all started'), 'done'), ISOLATED),
  )
  await stage.act(parent, ...calls)
  const [polite, loud, casual, spare] = await Promise.all(
    Object.keys(commands).map(name => stage.childId(parent, name)),
  )
  // On DSH 0.1 a tool that came later would spoil the prompt cache.
  expect(stage.requestsOf(parent)[0].toolNames.includes('merge_subagent')).toBe(DSH === '0.1')
  expect(await merge(parent, ['polite'])).toContain('still working')
  stage.cue('all started')
  await stage.settle()

  const tests = [polite, loud, casual].map(id => /tests pass: (.*)/.exec(outputOf(id))?.[1])
  expect(tests).toEqual(['welcome.', 'hello!', 'hi.'])
  expect(stage.seenBy(polite)).toContain('Always use tabs.')
  expect(JSON.stringify(stage.requestsOf(polite)[0].body)).toContain('You work in your own git checkout')
  expect(stage.seenBy(parent)).toMatch(/branch subagent\/loud-\w+: 1 file, \+1 -1: "mark.js" \(\+1 -1\)/)
  expect(await tool(parent, 'list_subagents', {})).toMatch(/branch: subagent\/loud-\w+, to merge: 1 file, \+1 -1/)
  expect(sh(root, 'git status -s')).toBe('?? notes.txt')

  expect((await merge(parent, ['polite', 'loud', 'casual'])).split('\n')).toEqual([
    '"polite": merged, 1 file, +1 -1: "greeting.js" (+1 -1).',
    '"loud": merged, 1 file, +1 -1: "mark.js" (+1 -1).',
    expect.stringMatching(/^"casual": not merged.*"greeting.js".*resolve: true/),
    'To undo: merge_subagent({"names":["polite","loud"],"undo":true})',
  ])
  expect(sh(root, 'node test.js')).toBe('tests pass: welcome!')

  const { script } = stage.model
  const resolving = bash(`cat greeting.js; echo "module.exports = 'hi, welcome'" > greeting.js; node test.js`)
  stage.model.script = request => (request.says('These conflict: "greeting.js"') ? resolving : script(request))
  expect(await merge(parent, ['casual'], { resolve: true })).toContain('is resolving')
  await stage.settle()
  stage.model.script = script
  expect(outputOf(casual)).toMatch(/<<<<<<< child[^]*tests pass: hi, welcome!/)
  expect(await merge(parent, ['casual'])).toContain('merged, 1 file')
  expect([sh(root, 'node test.js'), read('notes.txt')]).toEqual(['tests pass: hi, welcome!', 'mine'])

  const folder = await folderOf(spare)
  const deleted = await tool(parent, 'delete_subagent', { names: ['*'] })
  const restores = deleted.match(/\(r=refs.*\)/g)
  expect([restores.length, existsSync(folder)]).toEqual([1, false])
  expect(sh(root, `${restores[0]} >&2; cat idea.txt`)).toBe('idea')
  const workspaces = await stage.inside(ctx =>
    ctx
      .get('workspaceRegistry')
      .list()
      .map(({ path }) => path),
  )
  expect(workspaces.filter(path => !path.startsWith(stage.project))).toEqual([root])
})

it("keeps a child from writing to its parent's files, branches, hooks and config", async () => {
  const { root, parent, read } = await openProject()
  const config = read('.git/config')
  const writes = ['mark.js', 'node_modules/check/index.js', '.git/config', '.git/hooks/pre-commit', '.git/refs/heads/x']
  // A command that names the parent's folder is refused before it reaches the sandbox, which is what this tests.
  await writeFiles(root, { 'node_modules/parent': Buffer.from(root).toString('base64') })
  const command = writes
    .map(path => `echo x >> "$(base64 -d < node_modules/parent)/${path}" || echo refused`)
    .join('; ')
  const child = await work(parent, 'clumsy', `${command}; git config core.pager x; git branch -D main`)

  expect(outputOf(child).match(/^refused$/gm)).toHaveLength(writes.length)
  expect([sh(root, 'git status -s; git branch'), read('.git/config')]).toEqual(['* main', config])
  expect(stage.seenBy(parent)).toContain('no changes to merge')
})

it('gives an agent file a worktree whatever the call says, in the subfolder of its parent', async () => {
  const file = '---\ndescription: Edits\nisolation: worktree\n---\nYou edit.\n'
  const { parent, read } = await openProject({ '.claude/agents/editor.md': file, 'app/a.txt': 'a' }, 'app')
  const task = play(bash(`echo b > a.txt; ${COMMIT} edit && echo committed`), 'done')
  const child = await stage.spawn(parent, 'editor', task, { template: 'editor', isolation: 'none' })
  await stage.settle()

  expect(stage.seenBy(parent)).toContain('in spite of isolation "none"')
  expect([outputOf(child), read('app/a.txt')]).toEqual([expect.stringContaining('committed'), 'a'])
  expect(stage.seenBy(child)).toContain('Always use tabs.')
  await merge(parent, ['*'])
  expect(read('app/a.txt')).toBe('b\n')
})

it('refuses outside a repository, and starts no child', async () => {
  const parent = await stage.createSession()
  const { results } = await stage.act(parent, delegate('lost', 'edit', ISOLATED))
  expect(results[0]).toContain('is not in a git repository')
  expect(await stage.inside((ctx, id) => ctx.get('subagentTemplates').childrenOf(id), parent)).toEqual([])
})

it('does not let a read-only or planning parent merge', async () => {
  const { parent, read } = await openProject()
  await work(parent, 'editor', 'echo new > mark.js')
  await stage.setPermission(parent, 'read-only')
  expect(await merge(parent, ['editor'])).toContain('read-only session cannot merge')
  expect(await merge(parent, ['editor'], { dry_run: true })).toContain('would merge cleanly')
  const reader = await work(parent, 'reader', 'echo x > mark.js || echo refused')
  expect(outputOf(reader)).toContain('refused')

  await stage.setPermission(parent, 'workspace-write')
  await stage.command(parent, '/plan')
  expect(await merge(parent, ['editor'])).toContain('plan mode cannot merge')
  expect(read('mark.js')).toContain('module.exports')
})

it('keeps the work of a child that the user stopped', async () => {
  const { parent, read } = await openProject()
  const child = await stage.spawn(parent, 'slow', play(bash('echo half > half.txt'), { after: 'never' }), ISOLATED)
  await stage.model.waitFor(({ sessionId, results }) => sessionId === child && results.length > 0)
  await stage.cancel(child)
  await stage.settle()
  const unmerged = await stage.until((ctx, id) => ctx.get('subagentWorktrees').summaryOf(id).unmerged, child)
  expect(unmerged).toEqual({ files: 1, added: 1, removed: 0 })
  await merge(parent, ['slow'])
  expect(read('half.txt')).toBe('half\n')
})

it('saves the work when a child is erased along with its parent', async () => {
  const { root, parent } = await openProject()
  const lead = await stage.spawn(parent, 'lead', 'wait')
  await stage.settle()
  await work(lead, 'editor', 'echo deep > deep.txt')
  const told = await tool(parent, 'delete_subagent', { names: ['lead'], recursive: true, permanent: true })
  expect(sh(root, `git show ${/refs\/subagents\/\S+work/.exec(told)[0]}:deep.txt`)).toBe('deep')
})

it("keeps a deleted child's worktree while its own child works there", async () => {
  const { root, parent } = await openProject()
  const lead = await work(parent, 'lead', 'echo early > early.txt')
  const folder = await folderOf(lead)
  const helper = await stage.spawn(lead, 'helper', play({ after: 'lead deleted' }))
  expect(await merge(parent, ['lead'])).toContain('"helper" is still working')
  const told = await tool(parent, 'delete_subagent', { names: ['lead'] })
  stage.cue('lead deleted')
  await stage.settle()
  await stage.say(helper, play(bash('cp early.txt late.txt'), 'done'))
  await stage.inside((ctx, id) => ctx.get('subagentTemplates').delete(id), helper)

  expect(existsSync(folder)).toBe(false)
  expect(sh(root, `git show ${/refs\/subagents\/\S+work/.exec(told)[0]}:late.txt`)).toBe('early')
})

it('says so when the user has removed a worktree by hand', async () => {
  const { parent } = await openProject()
  const child = await work(parent, 'editor', 'echo new > new.txt')
  rmSync(await folderOf(child), { recursive: true })
  expect(await merge(parent, ['editor'])).toMatch(/worktree was removed.*refs\/subagents\/editor-/)
  await tool(parent, 'message_subagent', { name: 'editor', message: 'go on' })
  await stage.settle()
  expect((await stage.loggedMessages(parent)).join()).toContain('worktree was removed')
  expect(await tool(parent, 'delete_subagent', { names: ['editor'] })).toContain('refs/subagents/editor-')
})

it('shows the branch, files and diff in the panel, and merges there by the same rules', async () => {
  const { root, parent, read } = await openProject()
  await work(parent, 'loud', `echo "module.exports = '<b>!</b>'" > mark.js; git mv test.js check.js`)
  const casual = await work(parent, 'casual', 'echo hi > greeting.js')
  await writeFiles(root, { 'greeting.js': 'mine\n' })
  await using browser = await startBrowser()
  const { page, errors } = await browser.open(stage, { sessionId: parent })
  const { button, panel, row, shows, click } = panelOf(page)
  await button.click()

  for (const name of ['loud', 'casual'])
    await row(name)
      .getByRole('button', { name: /^subagent\// })
      .click()
  await shows('loud', 'test.js → check.js')
  await row('loud')
    .getByRole('button', { name: /^mark.js/ })
    .click()
  await shows('loud', "+module.exports = '<b>!</b>'")
  await click('Merge', row('casual'))
  await shows('casual', 'These conflict: greeting.js')
  expect(await seriousViolations(page)).toEqual([])

  await stage.setPermission(parent, 'read-only')
  await click('Merge', row('loud'))
  await shows('loud', 'Its parent session is read-only')
  await stage.setPermission(parent, 'workspace-write')
  await click('Merge', row('loud'))
  await shows('loud', 'All merged')
  expect(['mark.js', 'greeting.js'].map(read)).toEqual(["module.exports = '<b>!</b>'\n", 'mine\n'])

  await click('Have it resolve', row('casual'))
  await stage.model.waitFor(({ sessionId, says }) => sessionId === casual && says('These conflict'))
  await stage.settle()
  await click('Delete casual')
  await click('Delete', row('casual'))
  await panel.getByText('Saved work (1)').waitFor()
  expect(errors).toEqual([])
})

it('survives a kill, and merges only what is new after a follow-up', async () => {
  const { root, parent, read } = await openProject()
  const child = await stage.spawn(parent, 'editor', play(bash('echo one > one.txt'), { after: 'never' }), ISOLATED)
  await stage.model.waitFor(({ sessionId, results }) => sessionId === child && results.length > 0)
  await stage.restart('SIGKILL')
  await stage.say(parent, 'are you there?')
  expect(stage.seenBy(parent)).toContain('"one.txt" (added, +1 -0)')
  expect(await merge(parent, ['editor'])).toContain('merged, 1 file')

  await writeFiles(root, { 'one.txt': 'rewritten' })
  await tool(parent, 'message_subagent', { name: 'editor', message: play(bash('echo two > two.txt'), 'done') })
  await stage.settle()
  expect(await merge(parent, ['editor'])).toContain('"editor": merged, 1 file, +1 -0: "two.txt" (added, +1 -0).')
  expect(['one.txt', 'two.txt'].map(read)).toEqual(['rewritten', 'two\n'])
})

it('finishes a merge in the middle of which DSH is killed', async () => {
  const { root, parent } = await openProject({ 'many/0': '' })
  await work(parent, 'editor', 'for n in $(seq 2000); do echo $n > many/$n; done')
  const watcher = watch(join(root, 'many'))
  await Promise.all([
    once(watcher, 'change'),
    stage.prompt(parent, play({ calls: [use('merge_subagent', { names: ['*'] })] })),
  ])
  watcher.close()
  await stage.restart('SIGKILL')

  await stage.say(parent, 'are you there?')
  expect(await merge(parent, ['editor'], { dry_run: true })).toContain('nothing new to merge')
  expect(readdirSync(join(root, 'many'))).toHaveLength(2001)
})
