// The small git project that the demonstration and the manual's recipes work on.
import { execFileSync } from 'node:child_process'
import { writeFiles } from '../rig/index.ts'

export const CHECK = 'node --test'

/** The tag and the subject of the project's first commit. */
export const START = { tag: 'start', subject: 'Start the shop' }

const testOf = (name: string, title: string, assertion: string): string => `import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as shop from '../src/${name}.js'

test('${title}', () => {
  assert.equal(${assertion})
})
`

const FILES = {
  'package.json': '{ "name": "shop", "private": true, "type": "module" }\n',
  'src/cart.js': `export function total(items) {
  const cents = items.reduce((sum, item) => sum + item.cents, 0)
  return cents
}
`,
  'src/money.js': 'export const format = cents => `$${(cents / 100).toFixed(2)}`\n',
  'test/cart.test.js': testOf('cart', 'adds up a cart', 'shop.total([{ cents: 250 }, { cents: 750 }]), 1000'),
}

/** The files that the children write. */
export const WORK: Record<'discount' | 'shipping', Record<string, string>> = {
  /** It breaks the old test, which passes no `percent`. */
  discount: {
    'src/cart.js': `export function total(items, percent) {
  const cents = items.reduce((sum, item) => sum + item.cents, 0)
  return Math.round(cents * (1 - percent / 100))
}
`,
    'test/discount.test.js': testOf('cart', 'takes off a discount', 'shop.total([{ cents: 1000 }], 10), 900'),
  },
  shipping: {
    'src/shipping.js': 'export const shipping = cents => (cents >= 5000 ? 0 : 490)\n',
    'test/shipping.test.js': testOf('shipping', 'ships a large order free', 'shop.shipping(5000), 0'),
  },
}

/** An environment in which git reads none of the user's config, and no `GIT_DIR` leads it to their repository. */
export const withoutUsersGit = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv => ({
  ...Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith('GIT_'))),
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
})

export async function makeProject(folder: string): Promise<void> {
  await writeFiles(folder, FILES)
  const git = (...args: string[]): unknown =>
    execFileSync('git', args, { cwd: folder, env: withoutUsersGit(process.env) })
  git('init', '--quiet', '--initial-branch=main')
  git('config', 'user.name', 'Demo')
  git('config', 'user.email', 'demo@example.invalid')
  git('add', '.')
  git('commit', '--quiet', '--message', START.subject)
  git('tag', START.tag)
}
