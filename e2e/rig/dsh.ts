// Which DSH the tests run on: 0.2, unless E2E_DSH names another.
import { dshCommand, type DshLine, lineNamed } from '../../tools/setup/dsh.ts'

export type { DshLine }

export const DSH: DshLine = lineNamed(process.env.E2E_DSH)

/** `./run verify-dsh` puts another release in the place of the chosen one. */
export const commandOf = (line: DshLine): string => (line === DSH && process.env.E2E_DSH_BIN) || dshCommand(line)

export const defaultModelOf = (line: DshLine): string => (line === '0.1' ? 'deepseek-v4-flash' : 'deepseek-flash')

/** The model that a new session starts on. Both releases also have `deepseek-v4-pro`. */
export const DEFAULT_MODEL: string = defaultModelOf(DSH)

/** What the page calls it. */
export const DEFAULT_MODEL_NAME: string = DSH === '0.1' ? 'DeepSeek-V4-Flash' : 'DeepSeek-V4.1-Flash'

/** The preset in which the model calls tools by writing code. */
export const CODE_PRESET: string = DSH === '0.1' ? 'code' : 'ptc'
