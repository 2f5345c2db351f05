// Checks every tarball in dist/ as a consumer would meet it, and prints only what is wrong.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core'
import { publint } from 'publint'
import { formatMessage } from 'publint/utils'
import { librariesWithoutNotice, NOTICES_FILE } from './build/notices.ts'

/** The packages are ES modules only. */
const UNSUPPORTED = ['node10', 'node16-cjs']

const tar = (...args: string[]): string => execFileSync('tar', args, { encoding: 'utf8', maxBuffer: Infinity })

function faultsOfNotices(tarball: string): string[] {
  const path = `package/${NOTICES_FILE}`
  const notices = tar('-tzf', tarball).includes(path) ? tar('-xzOf', tarball, path) : ''
  const lacking = librariesWithoutNotice(tar('-xzOf', tarball), notices)
  return lacking.map(library => `It holds code of ${library} that ${NOTICES_FILE} does not cover.`)
}

async function faultsOfManifest(bytes: Uint8Array<ArrayBuffer>): Promise<string[]> {
  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, strict: true, level: 'error' })
  return messages.map(message => formatMessage(message, pkg) ?? message.code)
}

async function faultsOfTypes(bytes: Uint8Array): Promise<string[]> {
  // DSH's page loads `./client` as a script. Nothing imports it, so it has no types.
  const result = await checkPackage(createPackageFromTarballData(bytes), { excludeEntrypoints: ['./client'] })
  if (!result.types) return ['It has no types.']
  return result.problems
    .filter(problem => !('resolutionKind' in problem && UNSUPPORTED.includes(problem.resolutionKind)))
    .map(problem => `Its types are wrong: ${JSON.stringify(problem)}`)
}

for (const tarball of readdirSync('dist').map(file => `dist/${file}`)) {
  const bytes = new Uint8Array(readFileSync(tarball))
  for (const fault of [
    ...faultsOfNotices(tarball),
    ...(await faultsOfManifest(bytes)),
    ...(await faultsOfTypes(bytes)),
  ]) {
    console.error(`${tarball}: ${fault}`)
    process.exitCode = 1
  }
}
