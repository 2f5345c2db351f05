// What twenty worktrees cost in their whole life.
import { execFile } from 'node:child_process'
import { mkdtemp, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { call } from '../rig/index.ts'
import { rest, suite } from './sides.ts'
import type { Line } from './stats.ts'

const git = (cwd: string, ...args: string[]): Promise<unknown> => promisify(execFile)('git', args, { cwd })

const CHILDREN = 20

const sh = async (cwd: string, command: string): Promise<string> =>
  (await promisify(execFile)('sh', ['-c', command], { cwd })).stdout

/** In megabytes. Files can vanish while `du` counts them. */
const diskOf = async (folder: string): Promise<number> => parseInt(await sh(folder, 'du -sk . || true'), 10) / 1024

/** The time and disk of twenty worktrees of this repository, with its build tools installed. */
export async function checkouts(): Promise<Line[]> {
  await using ours = await suite()
  const top = await mkdtemp('/var/tmp/dsh-bench-')
  try {
    const project = join(top, 'project')
    await git(top, 'clone', '-q', join(import.meta.dirname, '../..'), project)
    // Twenty copies of the tools' native programs would add gigabytes, and minutes.
    await sh(project, 'pnpm install --frozen-lockfile --prefer-offline --ignore-scripts --no-optional --filter .')
    const own = await diskOf(join(project, 'node_modules'))

    const { model } = ours
    const parent = await ours.createSession({ cwd: project })
    const folders = join(ours.home, 'subagent-folders')
    const names = Array.from({ length: CHILDREN }, (_, index) => `child-${index}`)
    const calls = names.map(name => ({
      name: 'subagent',
      args: { name, template: 'general', prompt: 'the task', isolation: 'worktree' },
    }))
    const [working, measured] = [Promise.withResolvers<void>(), Promise.withResolvers<string>()]
    let started = 0
    model.script = ({ says }) => {
      if (says('delegate now')) return { calls }
      if (says('delete now')) return call('delete_subagent', { names: ['*'] })
      if (!says('the task')) return 'ok'
      if (++started === CHILDREN) working.resolve()
      return measured.promise
    }
    const timed = async (job: () => Promise<unknown>): Promise<number> => {
      const since = performance.now()
      await job()
      return performance.now() - since
    }
    const until = async (command: string): Promise<void> => {
      while ((await sh(folders, command)) !== '') await sleep(100)
    }

    const start = await timed(() => ours.prompt(parent, 'delegate now').then(() => working.promise))
    const atWork = await diskOf(folders)
    measured.resolve('done')
    const freeing = await timed(() => until('ls -d */worktree/files/*/package.json .trash/* 2>/dev/null || true'))
    const atRest = await diskOf(folders)
    await rest(ours)
    const followUp = await timed(async () => {
      const [child] = await ours.inside((ctx, id) => ctx.get('subagentTemplates')?.childrenOf(id) ?? [], parent)
      await ours.prompt(child?.id ?? '', 'one more thing')
      await model.waitFor(({ says }) => says('one more thing'))
    })
    await rest(ours)
    const deletion = await timed(async () => {
      await ours.prompt(parent, 'delete now')
      await model.waitFor(({ sessionId, results }) => sessionId === parent && results.length > 0)
    })

    const figures = (ms: number, megabytes: number): string => `${(ms / 1000).toFixed(1)} s, ${megabytes.toFixed(0)} MB`
    return [
      {
        measure: `Start ${CHILDREN} worktrees, each with ${own.toFixed(0)} MB of \`node_modules\``,
        ours: figures(start, atWork),
      },
      { measure: 'From their answers until they are at rest', ours: figures(freeing, atRest) },
      { measure: 'A follow-up to one of them, until its request', ours: `${(followUp / 1000).toFixed(1)} s` },
      { measure: 'Delete them all', ours: `${(deletion / 1000).toFixed(1)} s`, target: '< 2 s', met: deletion < 2000 },
    ]
  } finally {
    await rm(top, { recursive: true, force: true })
  }
}
