import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export default function setUp(): () => void {
  const installs = (process.env.E2E_INSTALLS = mkdtempSync(join(tmpdir(), 'dsh-e2e-installs-')))
  return () => rmSync(installs, { recursive: true, force: true })
}
