// uv, and the wheels with which the worktree tests make editable installs offline.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { TOOLS } from './dsh.ts'

const UV = 'uv==0.13.15'
const WHEELS = ['setuptools', 'pip', 'iniconfig']
const FOLDER = join(TOOLS, `python-${UV.replace('==', '-')}`)

function pip(...args: string[]): void {
  const { status, stderr, error } = spawnSync('python3', ['-m', 'pip', ...args, '--quiet', '--only-binary=:all:'], {
    encoding: 'utf8',
  })
  if (status !== 0)
    throw new Error(`The worktree tests need Python 3 with pip, which failed:\n${error?.message ?? stderr}`)
}

/** Fetches them on first use. */
export function pythonTools(): { uv: string; wheels: string } {
  if (!existsSync(FOLDER)) {
    mkdirSync(TOOLS, { recursive: true })
    const draft = mkdtempSync(`${FOLDER}-draft-`)
    try {
      pip('install', '--target', draft, UV)
      pip('download', '--dest', join(draft, 'wheels'), ...WHEELS)
      renameSync(draft, FOLDER)
    } finally {
      rmSync(draft, { recursive: true, force: true })
    }
  }
  return { uv: join(FOLDER, 'bin/uv'), wheels: join(FOLDER, 'wheels') }
}
