// Which DSH the tests run on: 0.2, unless E2E_DSH names another.
import type { DshLine, Release } from '../../packages/testing/src/index.ts'
import { lineNamed, testedRelease } from '../../tools/setup/dsh.ts'

export const DSH: DshLine = lineNamed(process.env.E2E_DSH)

/** `./run verify-dsh` puts another release in the place of the chosen one. */
export function releaseOf(line: DshLine = DSH): Release {
  const { E2E_DSH_BIN: command, E2E_DSH_VERSION: version } = process.env
  return line === DSH && command && version ? { command, version } : testedRelease(line)
}

/** The model that a new session starts on. Both releases also have `deepseek-v4-pro`. */
export const DEFAULT_MODEL: string = DSH === '0.1' ? 'deepseek-v4-flash' : 'deepseek-flash'

/** What the page calls it. */
export const DEFAULT_MODEL_NAME: string = DSH === '0.1' ? 'DeepSeek-V4-Flash' : 'DeepSeek-V4.1-Flash'

/** The preset in which the model calls tools by writing code. */
export const CODE_PRESET: string = DSH === '0.1' ? 'code' : 'ptc'
