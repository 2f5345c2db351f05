// Records the home that the upgrade tests start from, with suite 0.1.0 on DSH 0.1.0-rc.8.
// Build the tarball with `./run pack` at commit ea2b2a5, then: node e2e/upgrade/make-old-home.ts <tarball>
import { resolve } from 'node:path'
import { dshPluginOn } from '../rig/install.ts'
import { releaseOf, startStage } from '../rig/index.ts'
import { HISTORY_CONFIG, makeHistory } from './history.ts'
import { readHome, saveSnapshot } from './snapshot.ts'

const [tarball] = process.argv.slice(2)
if (!tarball) throw new Error('Name the tarball of dsh-subagent-suite 0.1.0.')

await using host = await startStage({
  release: releaseOf('0.1'),
  packages: [],
  config: HISTORY_CONFIG,
  prepare: ({ home }) => dshPluginOn('0.1', home, 'web', 'add', resolve(tarball)),
})
const cast = await makeHistory(host)
await host.dsh.end('SIGTERM')
await saveSnapshot(host.home, { cast, files: await readHome(host.home, ['sessions', 'storages']) })
