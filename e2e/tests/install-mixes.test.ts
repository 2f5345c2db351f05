import { existsSync } from 'node:fs'
import { copyFile, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { delegate, DSH, occurrences, play, type Stage, startStage, use } from '../rig/index.ts'
import { dshPlugin, tarball } from '../rig/install.ts'
import {
  configure,
  doJobs,
  expectOneOfEach,
  expectWorksAlone,
  hears,
  nameOf,
  PLUGINS,
  rolesIn,
  running,
  TESTED_ALONE,
} from './install-support.ts'

const ALL = rolesIn(...PLUGINS)

const hasViews = (folder: string) => existsSync(join(import.meta.dirname, '../../packages', folder, 'src/client'))

describe('a tarball', () => {
  it.each(PLUGINS.filter(folder => !TESTED_ALONE.includes(folder)))(
    'of %s installs alone, boots and does its job',
    async folder => {
      await using stage = await startStage({ packages: [folder] })
      await expectWorksAlone(stage, folder)
    },
  )

  it('of every plugin installs beside all the others', async () => {
    await using stage = await startStage({ packages: PLUGINS })
    await doJobs(stage, PLUGINS)
    await expectOneOfEach(stage, ALL)
    const { bundles } = await running(stage)
    expect(bundles.toSorted()).toEqual(PLUGINS.filter(hasViews).map(nameOf).toSorted())
  })
})

describe('the suite beside cherry-picked packages', () => {
  const add = (stage: Stage, ...folders: string[]) => dshPlugin(stage.home, 'web', 'add', ...folders.map(tarball))

  /** `toolName` comes from a row and `maxTreeSize` from settings. Of two new children, it leaves room for one. */
  async function expectConfigInForce(stage: Stage, parent: string) {
    const calls = [1, 2].map(() => use('hand_off', delegate(crypto.randomUUID(), 'more').args))
    const { results, toolNames } = await stage.act(parent, ...calls)
    expect(results[1]).toContain('maxTreeSize')
    expect(toolNames.filter(name => ['hand_off', 'subagent'].includes(name))).toEqual(['hand_off'])
    await stage.settle()
  }

  async function startWithChild(packages: string[], rowId: string) {
    const stage = await startStage({ packages, config: { [rowId]: { toolName: 'hand_off' } } })
    await configure(stage, 'subagent-templates', { maxTreeSize: 1 })
    const parent = await stage.createSession()
    await stage.act(parent, use('hand_off', delegate('first', play({ after: 'go', text: 'first is done' })).args))
    return { stage, parent }
  }

  async function expectSuiteAlone(stage: Stage) {
    await expectOneOfEach(stage, ALL)
    const { rows, bundles } = await running(stage)
    expect(rows.toSorted()).toEqual(ALL)
    expect(bundles).toEqual(['dsh-subagent-suite'])
  }

  it('takes over when added after them, live and after a restart, and gives way when removed', async () => {
    const picks = ['templates-core', 'delete-tools']
    const { stage, parent } = await startWithChild(picks, 'templates-core.subagent-templates')
    await using _ = stage
    await add(stage, 'suite')

    // DSH 0.2 reads a new package's rows at once, and 0.1 at its next start. There the user's patch brings them in live.
    const profile = join(stage.home, 'profiles/web')
    if (DSH === '0.1') {
      // DSH's watcher can read a file half written and miss the rest, so it is put in place whole.
      const draft = join(stage.home, 'draft.yml')
      await copyFile(join(profile, 'node_modules/dsh-subagent-suite/dist/cordis.patch.yml'), draft)
      await rename(draft, join(profile, 'cordis.patch.yml'))
    }
    await stage.until(ctx => [...ctx.get('loader').entries()].some(row => row.options.id === 'subagent-templates'))
    await stage.inside(ctx => ctx.get('loader').await())
    await stage.until(ctx => Boolean(ctx.get('subagentTemplates') && ctx.get('subagentRemoval')))
    await expectSuiteAlone(stage)
    stage.cue('go')
    await hears(stage, parent, 'first is done')
    await stage.settle()
    await expectConfigInForce(stage, parent)

    await stage.dsh.end('SIGTERM')
    if (DSH === '0.1') await writeFile(join(profile, 'cordis.patch.yml'), '[]')
    await stage.restart()
    await expectSuiteAlone(stage)
    await expectConfigInForce(stage, parent)

    await dshPlugin(stage.home, 'web', 'remove', 'dsh-subagent-suite')
    await stage.restart()
    await expectOneOfEach(stage, rolesIn(...picks))
    await expectConfigInForce(stage, parent)
    expect(occurrences(stage.seenBy(parent), 'first is done')).toBe(1)
  })

  it('stays in charge when they are added after it', async () => {
    const { stage, parent } = await startWithChild(['suite'], 'subagent-templates')
    await using _ = stage
    stage.cue('go')
    await add(stage, ...PLUGINS)
    await stage.settle()
    await expectSuiteAlone(stage)
    await expectConfigInForce(stage, parent)

    await stage.restart()
    await expectSuiteAlone(stage)
    await expectConfigInForce(stage, parent)
  })
})
