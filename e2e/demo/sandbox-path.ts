// DSH's sandbox on Linux hides /tmp. A checkout there has its Node there too, and no command could run it.
import { mkdtempSync, rmSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import { delimiter, dirname, join } from 'node:path'

const isHidden = (path: string): boolean => process.platform === 'linux' && path.startsWith('/tmp/')

/** A `PATH` on which a sandboxed command finds this Node, if need be as a copy that lasts as long as this process. */
export async function pathWithNode(): Promise<string> {
  const { execPath, env, report } = process
  if (!isHidden(execPath)) return dirname(execPath) + delimiter + env.PATH
  const copy = mkdtempSync('/var/tmp/dsh-demo-node-')
  process.on('exit', () => rmSync(copy, { recursive: true, force: true }))
  // Conda's Node finds its libraries relative to itself, so they keep their layout.
  const { sharedObjects } = report.getReport() as { sharedObjects: string[] }
  const files = [execPath, ...sharedObjects.filter(isHidden)]
  await Promise.all(files.map(file => cp(file, join(copy, file), { dereference: true })))
  return join(copy, dirname(execPath)) + delimiter + env.PATH
}
