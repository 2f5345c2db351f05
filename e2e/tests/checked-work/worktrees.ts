import { existsSync, rmSync } from 'node:fs'
import { expect, it } from 'vitest'
import { delegate, DSH, play, writeFiles } from '../../rig/index.ts'
import { host } from '../../rig/shared.ts'
import { bash, ISOLATED, sh } from '../projects-support.ts'
import { folderOf, merge, openNodeProject, resultsOf, tool, work } from '../worktrees-support.ts'

const COMMIT = 'git add -A && git commit -qm'

const outputOf = (id: string) => resultsOf(id).join('\n')
const workspaces = () =>
  host.inside(ctx =>
    ctx
      .get('workspaceRegistry')
      .list()
      .map(({ path }) => path),
  )

it('lets children edit in parallel, merges two, has the third resolve its conflict, and saves a fourth', async () => {
  const earlier = await workspaces()
  const { root, parent, read } = await openNodeProject()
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
  await host.act(parent, ...calls)
  const [polite, loud, casual, spare] = await Promise.all(Object.keys(commands).map(name => host.childId(parent, name)))
  // On DSH 0.1 a tool that came later would spoil the prompt cache.
  expect(host.requestsOf(parent)[0].toolNames.includes('merge_subagent')).toBe(DSH === '0.1')
  expect(await merge(parent, ['polite'])).toContain('still working')
  host.cue('all started')
  await host.settle()

  const tests = [polite, loud, casual].map(id => /tests pass: (.*)/.exec(outputOf(id))?.[1])
  expect(tests).toEqual(['welcome.', 'hello!', 'hi.'])
  expect(host.seenBy(polite)).toContain('Always use tabs.')
  expect(JSON.stringify(host.requestsOf(polite)[0].body)).toContain('You work in your own git checkout')
  expect(host.seenBy(parent)).toMatch(/branch subagent\/loud-\w+: 1 file, \+1 -1: "mark.js" \(\+1 -1\)/)
  expect(await tool(parent, 'list_subagents', {})).toMatch(/branch: subagent\/loud-\w+, to merge: 1 file, \+1 -1/)
  expect(sh(root, 'git status -s')).toBe('?? notes.txt')

  expect((await merge(parent, ['polite', 'loud', 'casual'])).split('\n')).toEqual([
    '"polite": merged, 1 file, +1 -1: "greeting.js" (+1 -1).',
    '"loud": merged, 1 file, +1 -1: "mark.js" (+1 -1).',
    expect.stringMatching(/^"casual": not merged.*"greeting.js".*resolve: true/),
    'To undo: merge_subagent({"names":["polite","loud"],"undo":true})',
  ])
  expect(sh(root, 'node test.js')).toBe('tests pass: welcome!')

  const { script } = host.model
  const resolving = bash(`cat greeting.js; echo "module.exports = 'hi, welcome'" > greeting.js; node test.js`)
  host.model.script = request => (request.says('These conflict: "greeting.js"') ? resolving : script(request))
  expect(await merge(parent, ['casual'], { resolve: true })).toContain('is resolving')
  await host.settle()
  host.model.script = script
  expect(outputOf(casual)).toMatch(/<<<<<<< child[^]*tests pass: hi, welcome!/)
  expect(await merge(parent, ['casual'])).toContain('merged, 1 file')
  expect([sh(root, 'node test.js'), read('notes.txt')]).toEqual(['tests pass: hi, welcome!', 'mine'])

  const folder = await folderOf(spare)
  const deleted = await tool(parent, 'delete_subagent', { names: ['*'] })
  const restores = deleted.match(/\(r=refs.*\)/g)
  expect([restores.length, existsSync(folder)]).toEqual([1, false])
  expect(sh(root, `${restores[0]} >&2; cat idea.txt`)).toBe('idea')
  expect((await workspaces()).filter(path => !earlier.includes(path))).toEqual([root])
})

it("keeps a child from writing to its parent's files, branches, hooks and config", async () => {
  const { root, parent, read } = await openNodeProject()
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
  expect(host.seenBy(parent)).toContain('no changes to merge')
})

it('gives an agent file a worktree whatever the call says, in the subfolder of its parent', async () => {
  const file = '---\ndescription: Edits\nisolation: worktree\n---\nYou edit.\n'
  const { parent, read } = await openNodeProject({ '.claude/agents/editor.md': file, 'app/a.txt': 'a' }, 'app')
  const task = play(bash(`echo b > a.txt; ${COMMIT} edit && echo committed`), 'done')
  const child = await host.spawn(parent, 'editor', task, { template: 'editor', isolation: 'none' })
  await host.settle()

  expect(host.seenBy(parent)).toContain('in spite of isolation "none"')
  expect([outputOf(child), read('app/a.txt')]).toEqual([expect.stringContaining('committed'), 'a'])
  expect(host.seenBy(child)).toContain('Always use tabs.')
  await merge(parent, ['*'])
  expect(read('app/a.txt')).toBe('b\n')
})

it('refuses outside a repository, and starts no child', async () => {
  const parent = await host.createSession()
  const { results } = await host.act(parent, delegate('lost', 'edit', ISOLATED))
  expect(results[0]).toContain('is not in a git repository')
  expect(await host.inside((ctx, id) => ctx.get('subagentTemplates').childrenOf(id), parent)).toEqual([])
})

it('does not let a read-only or planning parent merge', async () => {
  const { parent, read } = await openNodeProject()
  await work(parent, 'editor', 'echo new > mark.js')
  await host.setPermission(parent, 'read-only')
  expect(await merge(parent, ['editor'])).toContain('read-only session cannot merge')
  expect(await merge(parent, ['editor'], { dry_run: true })).toContain('would merge cleanly')
  const reader = await work(parent, 'reader', 'echo x > mark.js || echo refused')
  expect(outputOf(reader)).toContain('refused')

  await host.setPermission(parent, 'workspace-write')
  await host.command(parent, '/plan')
  expect(await merge(parent, ['editor'])).toContain('plan mode cannot merge')
  expect(read('mark.js')).toContain('module.exports')
})

it('keeps the work of a child that the user stopped', async () => {
  const { parent, read } = await openNodeProject()
  const child = await host.spawn(parent, 'slow', play(bash('echo half > half.txt'), { after: 'never' }), ISOLATED)
  await host.model.waitFor(({ sessionId, results }) => sessionId === child && results.length > 0)
  await host.cancel(child)
  await host.settle()
  const unmerged = await host.until((ctx, id) => ctx.get('subagentWorktrees').summaryOf(id).unmerged, child)
  expect(unmerged).toEqual({ files: 1, added: 1, removed: 0 })
  await merge(parent, ['slow'])
  expect(read('half.txt')).toBe('half\n')
})

it('saves the work when a child is erased along with its parent', async () => {
  const { root, parent } = await openNodeProject()
  const lead = await host.spawn(parent, 'lead', 'wait')
  await host.settle()
  await work(lead, 'editor', 'echo deep > deep.txt')
  const told = await tool(parent, 'delete_subagent', { names: ['lead'], recursive: true, permanent: true })
  expect(sh(root, `git show ${/refs\/subagents\/\S+work/.exec(told)[0]}:deep.txt`)).toBe('deep')
})

it("keeps a deleted child's worktree while its own child works there", async () => {
  const { root, parent } = await openNodeProject()
  const lead = await work(parent, 'lead', 'echo early > early.txt')
  const folder = await folderOf(lead)
  const helper = await host.spawn(lead, 'helper', play({ after: 'lead deleted' }))
  expect(await merge(parent, ['lead'])).toContain('"helper" is still working')
  const told = await tool(parent, 'delete_subagent', { names: ['lead'] })
  host.cue('lead deleted')
  await host.settle()
  await host.say(helper, play(bash('cp early.txt late.txt'), 'done'))
  await host.inside((ctx, id) => ctx.get('subagentTemplates').delete(id), helper)

  expect(existsSync(folder)).toBe(false)
  expect(sh(root, `git show ${/refs\/subagents\/\S+work/.exec(told)[0]}:late.txt`)).toBe('early')
})

it('says so when the user has removed a worktree by hand', async () => {
  const { parent } = await openNodeProject()
  const child = await work(parent, 'editor', 'echo new > new.txt')
  rmSync(await folderOf(child), { recursive: true })
  expect(await merge(parent, ['editor'])).toMatch(/worktree was removed.*refs\/subagents\/editor-/)
  await tool(parent, 'message_subagent', { name: 'editor', message: 'go on' })
  await host.settle()
  expect((await host.loggedMessages(parent)).join()).toContain('worktree was removed')
  expect(await tool(parent, 'delete_subagent', { names: ['editor'] })).toContain('refs/subagents/editor-')
})
