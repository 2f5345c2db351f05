// DSH's makers ship the whole command as a Python wheel. Python only fetches it.
import { spawnSync } from 'node:child_process'
import { existsSync, globSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** Rows that import something which their wheel lacks, by release and profile. Each would print a stack trace. */
const BROKEN_ROWS: Record<string, Record<string, string[]>> = {
  '0.1.2-rc.1': { headless: ['session-title-llm'], web: ['session-title-llm'] },
  '0.1.5-rc.1': { headless: ['session-title-llm'], web: ['session-title-llm'] },
  '0.2.1-rc.2': { web: ['office-to-pdf'] },
}

/** The `dsh` command of a release. The wheel is fetched into `folder` on first use. */
export function wheelCommand(version: string, folder: string): string {
  if (!existsSync(folder)) fetchWheel(version, folder)
  for (const [name, text] of Object.entries(launcherFiles(version, folder))) update(join(folder, name), text)
  return join(folder, 'dsh')
}

function fetchWheel(version: string, folder: string): void {
  if (spawnSync('python3', ['-m', 'pip', '--version']).status !== 0) {
    throw new Error(
      `DSH ${version} comes as a Python wheel, so this needs Python 3 with pip. Install it (on Debian or Ubuntu: ` +
        'apt-get install python3-pip) and run this again.',
    )
  }
  console.log(`Getting DSH ${version} into ${folder} ...`)
  mkdirSync(dirname(folder), { recursive: true })
  // The folder gets its name last, so an interrupted download is never taken for a whole one.
  const draft = mkdtempSync(`${folder}-draft-`)
  try {
    const wheel = `deepseek-harness-runtime-bin==${version}`
    const options = ['--quiet', '--no-deps', '--no-compile', '--only-binary=:all:', '--target', draft]
    const { status, stderr } = spawnSync('python3', ['-m', 'pip', 'install', ...options, wheel], { encoding: 'utf8' })
    if (status !== 0) throw new Error(`pip could not install ${wheel}:\n${stderr}`)
    renameSync(draft, folder)
  } finally {
    rmSync(draft, { recursive: true, force: true })
  }
}

function launcherFiles(version: string, folder: string): Record<string, string> {
  const [executable] = globSync('deepseek_harness_runtime/runtime/*-runtime-*-{x64,arm64}', { cwd: folder })
  if (!executable) throw new Error("DSH's wheel holds no executable for Linux or macOS.")
  const patches = Object.entries(BROKEN_ROWS[version] ?? {}).map(([profile, rows]): [string, string] => [
    `${profile}.patch.yml`,
    JSON.stringify(rows.map(id => ({ id, disabled: true }))),
  ])
  const script = [
    '#!/bin/sh',
    'here=$(cd "${0%/*}" && pwd -P)',
    'case $here in /tmp/*) command -v bwrap >/dev/null && PATH=$here/sandbox:$PATH ;; esac',
    'if [ "$1" = --profile ] && [ -f "$here/$2.patch.yml" ]; then set -- --patch "$here/$2.patch.yml" "$@"; fi',
    'export NODE_OPTIONS="--require \\"$here/wheel-fixes.cjs\\" $NODE_OPTIONS"',
    `exec "$here/${executable}" "$@"`,
  ]
  return {
    ...Object.fromEntries(patches),
    'wheel-fixes.cjs': readFileSync(join(import.meta.dirname, 'wheel-fixes.cjs'), 'utf8'),
    'sandbox/bwrap': readFileSync(join(import.meta.dirname, 'bwrap.sh'), 'utf8'),
    dsh: `${script.join('\n')}\n`,
  }
}

/** Replaces the file by a rename, because another process may be running it. */
function update(file: string, text: string): void {
  if (existsSync(file) && readFileSync(file, 'utf8') === text) return
  mkdirSync(dirname(file), { recursive: true })
  const draft = `${file}.${process.pid}`
  writeFileSync(draft, text, { mode: 0o755 })
  renameSync(draft, file)
}
