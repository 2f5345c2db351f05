// Getting started and the recipes, run from their own text. Only the children's work is written here.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { parse } from 'yaml'
import { childReply } from '../demo/children.ts'
import { CHECK, makeProject, WORK } from '../demo/project.ts'
import { pathWithNode } from '../demo/sandbox-path.ts'
import { bash } from '../demo/steps.ts'
import {
  call,
  install,
  launch,
  type ModelRequest,
  type Reply,
  type Stage,
  startModel,
  startStage,
  use,
  writeFiles,
} from '../rig/index.ts'
import { type Block, callsIn, patternOf, sectionsOf } from './doc-blocks.ts'

const guide = sectionsOf('getting-started.md')
const { CI, 'Your own template': template, 'Your own plugin': plugin, ...plainRecipes } = sectionsOf('recipes.md')

const run = (command: string): Reply => ({ calls: [bash('Work', command)] })
const commits = (subject: string, files: Record<string, string>): Reply => ({
  calls: [
    ...Object.entries(files).map(([path, content]) => use('write', { file_path: path, content })),
    bash('Commit', `git add -A && git commit -qm '${subject}'`),
  ],
})
const addsTax = (code: string) => [commits('Add sales tax', { 'src/tax.js': code }), 'Added sales tax.']
const TAX = 'export const tax = cents => cents / 5\n'

/** A child's replies, by a part of its task. The demonstration plays the child that makes a false claim. */
const CHILDREN: Record<string, (Reply | string | ((results: string) => string))[]> = {
  "Find where the cart's total": ['In total(), in src/cart.js.', 'Only test/cart.test.js.'],
  'Review the change': [
    run(CHECK),
    results => `I ran the tests: ${/pass (\d+)/.exec(results)?.[1]} pass. None covers an order below the free limit.`,
  ],
  'Add shipping costs': [commits('Add shipping costs', WORK.shipping), 'Added shipping costs.'],
  'Add sales tax': addsTax(TAX),
  'as one function': addsTax(TAX),
  'as a table of rates': addsTax('const RATES = { usual: 0.2 }\nexport const tax = cents => cents * RATES.usual\n'),
  'as a part of total()': [
    run("sed -i.old 's/return cents/return cents * 1.2/' src/cart.js && rm src/cart.js.old"),
    'Added sales tax.',
    'The test expects a total without tax.',
  ],
  'exports of src/cart.js': [call('submit_result', { untested: [] })],
  'exports of src/money.js': [call('submit_result', { untested: ['format'] })],
  'Add a test script': [run(`echo '{ "scripts": { "test": "${CHECK}" } }' > package.json`), 'Added the script.'],
}

function asChild(request: ModelRequest): Reply | string | undefined {
  const { toolNames, transcript, messages, results } = request
  if (!toolNames.includes('ask_parent')) return undefined
  const [, replies] = Object.entries(CHILDREN).find(([task]) => transcript.includes(task)) ?? []
  if (!replies) return childReply(request, '')
  const reply = replies[messages.filter(({ role }) => role === 'assistant').length]
  return typeof reply === 'function' ? reply(results.join('\n')) : reply
}

// Not in /tmp, which DSH's sandbox either hides or lets every session write to.
const top = realpathSync(mkdtempSync('/var/tmp/dsh-e2e-'))
const env = { PATH: await pathWithNode() }
afterAll(() => rmSync(top, { recursive: true, force: true }))

async function newProject(): Promise<string> {
  const project = mkdtempSync(join(top, 'shop-'))
  await makeProject(project)
  return project
}

describe('in the web app', () => {
  const [pluginCode, pluginRow, ...pluginUse] = plugin
  let stage: Stage

  beforeAll(async () => {
    const files = {
      'home/profiles/web/manifest-note.mjs': pluginCode.text,
      'home/profiles/web/cordis.patch.yml': pluginRow.text,
    }
    stage = await startStage({ files, env })
    const staged = stage.model.script
    stage.model.script = request => asChild(request) ?? staged(request)
  })
  afterAll(() => stage?.[Symbol.asyncDispose]())

  const expectToRead = (parent: string, shown: string) =>
    expect.poll(() => stage.seenBy(parent)).toMatch(patternOf(shown))

  /** Has the parent make each block's calls, and expects it to read what each block of text shows. */
  async function expectAsShown(parent: string, blocks: Block[]): Promise<void> {
    expect(blocks.at(-1).kind).toBe('text')
    for (const { kind, text } of blocks) {
      if (kind === 'js') await stage.act(parent, ...callsIn(text)).then(() => stage.settle())
      if (kind === 'text') await expectToRead(parent, text)
    }
  }

  const newSession = async () => stage.createSession({ cwd: await newProject() })

  it('gets from a first delegation to a checked merge', async () => {
    const project = await newProject()
    const parent = await stage.createSession({ cwd: project })
    await expectAsShown(parent, guide.Delegate)

    const [typed, ...heard] = guide['Take over a child']
    await stage.say(await stage.childId(parent, 'scout'), typed.text)
    await expectAsShown(parent, heard)

    await expectAsShown(parent, guide['Reach a checked merge'])
    const log = execFileSync('git', ['log', '--format=%an: %s', 'start..'], { cwd: project })
    expect(String(log)).toBe('Demo: Default to no discount\nDemo: Add discounts\n')
  })

  it.each(Object.keys(plainRecipes))('gives what "%s" shows', async title => {
    await expectAsShown(await newSession(), plainRecipes[title])
  })

  it('gives what "Your own plugin" shows', async () => {
    await expectAsShown(await newSession(), pluginUse)
  })

  it('gives what "Your own template" shows', async () => {
    const [{ id, config }] = parse(template[0].text)
    await stage.configure(id, config)
    onTestFinished(async () => void (await stage.resetSettings(id)))
    await expectAsShown(await newSession(), template)
  })
})

it('fails the job of "CI", though the agent claims success', async () => {
  const [config, command, calls, shown] = CI.map(({ text }) => text)
  const [, profile, task] = /^dsh --profile (\w+) "(.*)"/.exec(command)
  const home = join(top, 'home')
  await writeFiles(home, { '.keep': '' })
  await install(home, profile, ['suite'])
  await writeFiles(home, { [`profiles/${profile}/cordis.patch.yml`]: config })
  const model = await startModel(
    request => asChild(request) ?? (request.says(task) ? { calls: callsIn(calls) } : 'Done.'),
  )
  const dsh = launch(['--profile', profile, task], { home, cwd: await newProject(), modelUrl: model.url, env })
  onTestFinished(() => dsh.end('SIGKILL').then(() => model.close()))

  expect([await dsh.exited, dsh.stdout.trim()]).toEqual([1, 'Done.'])
  expect(dsh.output).toMatch(patternOf(shown))
  expect(model.requests.at(-1).transcript).toContain('1200 !== 1000')
})
