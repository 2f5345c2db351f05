// Checks every tarball in dist/ as a consumer would meet it, and prints only what is wrong.
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'

const checksOf = (tarball: string): [string, string[]][] => [
  ['publint', ['run', tarball, '--strict']],
  // DSH's page loads `./client` as a script. Nothing imports it, so it has no types.
  ['attw', [tarball, '--profile', 'esm-only', '--exclude-entrypoints', './client']],
]

for (const [program, args] of readdirSync('dist').flatMap(file => checksOf(`dist/${file}`))) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { encoding: 'utf8' })
  if (status === 0) continue
  console.error(`${program} ${args.join(' ')}\n${error?.message ?? stdout + stderr}`)
  process.exitCode = 1
}
