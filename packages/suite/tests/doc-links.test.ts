import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'

const ROOT = join(import.meta.dirname, '../../..')

const prose = path => readFileSync(path, 'utf8').replace(/^( *)```[^]*?^\1```/gm, '')

const anchorsOf = path =>
  [...prose(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

function isBroken(page, link) {
  const [file, anchor] = link.split('#')
  const target = file ? join(dirname(page), file) : page
  return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor))
}

const linksOf = page => [...prose(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link)

it.each(globSync(['README*.md', 'docs/*.md', 'packages/*/README.md'], { cwd: ROOT }))('%s has no broken link', file => {
  const page = join(ROOT, file)
  expect(linksOf(page).filter(link => isBroken(page, link))).toEqual([])
})

it('lists every page of the manual in the README', () => {
  const pages = globSync('docs/*.md', { cwd: ROOT })
  expect(linksOf(join(ROOT, 'README.md'))).toEqual(expect.arrayContaining(pages))
})

it.each(['docs/nowhere.md', 'docs/install.md#nowhere', '#nowhere'])('would notice %s', link => {
  expect(isBroken(join(ROOT, 'README.md'), link)).toBe(true)
})
