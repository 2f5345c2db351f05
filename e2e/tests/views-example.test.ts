// examples/bookmarks: a stranger's tool and views on the kit, with a test of its own on the testing package.
import { expect, it, onTestFinished } from 'vitest'
import { releaseOf } from '../rig/dsh.ts'
import { tarball } from '../rig/install.ts'
import { copyExample } from './example-support.ts'

const LIBRARIES = [
  '@deepseek-ai/cordis',
  '@deepseek-ai/dsh-agent',
  '@deepseek-ai/dsh-client-ui-primitives',
  '@deepseek-ai/dsh-tools',
  '@types/react',
  'playwright-core',
  'vitest',
]

it('builds from the tarballs, and passes its own test', async () => {
  const example = await copyExample('bookmarks', LIBRARIES, ['kit', 'templates-core', 'testing'])
  onTestFinished(() => example.remove())
  await example.compile()
  await example.runTool('tsdown')
  const env = { TARBALLS: [tarball('suite'), await example.pack()].join(), DSH_RELEASE: JSON.stringify(releaseOf()) }
  const { stdout } = await example.runTool('vitest', ['run'], { ...env, NO_COLOR: '1' })
  expect(stdout).toMatch(/Tests +1 passed \(1\)/)
})
