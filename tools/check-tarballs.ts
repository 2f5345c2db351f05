// Checks every tarball in dist/ as a consumer would meet it, and prints only what is wrong.
import { execFileSync, spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { librariesWithoutNotice, NOTICES_FILE } from './build/notices.ts'

const checksOf = (tarball: string): [string, string[]][] => [
  ['publint', ['run', tarball, '--strict']],
  // DSH's page loads `./client` as a script. Nothing imports it, so it has no types.
  ['attw', [tarball, '--profile', 'esm-only', '--exclude-entrypoints', './client']],
]

const tar = (...args: string[]): string => execFileSync('tar', args, { encoding: 'utf8', maxBuffer: Infinity })

function checkNotices(tarball: string): void {
  const path = `package/${NOTICES_FILE}`
  const notices = tar('-tzf', tarball).includes(path) ? tar('-xzOf', tarball, path) : ''
  const lacking = librariesWithoutNotice(tar('-xzOf', tarball), notices)
  if (lacking.length > 0) fail(`${tarball} holds code of ${lacking.join(', ')} that ${NOTICES_FILE} does not cover.`)
}

function fail(problem: string): void {
  console.error(problem)
  process.exitCode = 1
}

for (const tarball of readdirSync('dist').map(file => `dist/${file}`)) {
  checkNotices(tarball)
  for (const [program, args] of checksOf(tarball)) {
    const { status, stdout, stderr, error } = spawnSync(program, args, { encoding: 'utf8' })
    if (status !== 0) fail(`${program} ${args.join(' ')}\n${error?.message ?? stdout + stderr}`)
  }
}
