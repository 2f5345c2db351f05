import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { inlinedLibraries, librariesWithoutNotice, noticeOf } from '../build/notices.ts'

function library(files) {
  const folder = mkdtempSync(join(tmpdir(), 'library-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name: 'tiny', version: '1.2.3' }))
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
  return folder
}

it('finds each inlined library once, in any bundle, and none of our own packages', () => {
  const bundle = (...moduleIds) => ({ chunks: [{ type: 'asset' }, { type: 'chunk', moduleIds }] })
  const [plain, scoped] = ['/node_modules/.pnpm/a@1/node_modules/a', '/node_modules/.pnpm/@s+b@1/node_modules/@s/b']
  const bundles = [
    bundle(`${plain}/x.js`, `${plain}/lib/y.js`, '/packages/host/src/index.ts'),
    bundle(`${scoped}/z.js`),
  ]
  expect(inlinedLibraries(bundles)).toEqual([scoped, plain])
})

it("gives a library's name, version, licence and notice", () => {
  const folder = library({ 'LICENSE.md': 'Terms\n', NOTICE: 'Credit', 'README.md': 'Usage' })
  expect(noticeOf(folder)).toBe('## tiny 1.2.3\n\nTerms\n\nCredit\n\n')
})

it('refuses a library that has no licence file', () => {
  expect(() => noticeOf(library({}))).toThrow('tiny has no licence file')
})

it('names the libraries whose code has no notice', () => {
  const code = ['a', 'a', '@s/b'].map(name => `// ../node_modules/.pnpm/x@1/node_modules/${name}/lib/x.js\n`).join('')
  expect(librariesWithoutNotice(code, '')).toEqual(['a', '@s/b'])
  expect(librariesWithoutNotice(code, '## ab 1.0.0\n## @s/b 1.0.0')).toEqual(['a'])
})
