// Checks an answer against its schema, within a deadline.
import { runInNewContext } from 'node:vm'
import { messageOf } from '@dsh-subagent-suite/host/plugin'
import type { Json } from '@dsh-subagent-suite/templates-core'
import type { ErrorObject, ValidateFunction } from 'ajv'
import { isObject, mapValues } from './subschemas.ts'

const MAX_REASONS = 10

/** Patterns take linear time, but a back-reference, a format or nested unions can take far more, on DSH's own thread. */
const DEADLINE_MS = 1000

export interface Checked {
  /** The answer as it was meant. */
  value: Json
  /** Why it does not fit. Empty if it does. */
  reasons: string[]
}

export function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json
  } catch {
    return undefined
  }
}

function reasonOf({ instancePath, message = 'is wrong', params }: ErrorObject): string {
  const detail: unknown = params.allowedValues ?? params.additionalProperty
  return `${instancePath || 'the answer'} ${message}${detail === undefined ? '' : `: ${JSON.stringify(detail)}`}`
}

function hasType(value: Json, type: string): boolean {
  if (value === null) return type === 'null'
  return (Array.isArray(value) ? 'array' : typeof value) === (type === 'integer' ? 'number' : type)
}

/** Some models send a list, an object or a number as JSON text. This reads each text that was refused for its type. */
function withTextsRead(answer: Json, errors: readonly ErrorObject[]): Json | undefined {
  const refusals = Map.groupBy(errors, ({ keyword, instancePath }) => keyword === 'type' && instancePath)
  let hasRead = false
  function read(value: Json, path: string): Json {
    if (Array.isArray(value)) return value.map((item, index) => read(item, `${path}/${index}`))
    if (isObject(value))
      return mapValues(value, (item, key) => read(item, `${path}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`))
    const wanted = refusals.get(path)?.flatMap(({ params }) => params.type as string | string[])
    const meant = wanted && typeof value === 'string' ? parseJson(value) : undefined
    if (meant === undefined || !wanted?.some(type => hasType(meant, type))) return value
    hasRead = true
    return meant
  }
  const result = read(answer, '')
  return hasRead ? result : undefined
}

function check(validate: ValidateFunction, value: Json): Checked {
  if (validate(value)) return { value, reasons: [] }
  const errors = validate.errors ?? []
  const meant = withTextsRead(value, errors)
  return meant === undefined ? { value, reasons: errors.slice(0, MAX_REASONS).map(reasonOf) } : check(validate, meant)
}

/** Throws once `run` has had its time. A pause of the machine, as in a laptop's sleep, does not count against it. */
function withinDeadline<T>(run: () => T): T {
  for (const start = process.cpuUsage(); ;) {
    try {
      return runInNewContext('run()', { run }, { timeout: DEADLINE_MS }) as T
    } catch (error) {
      const timedOut = (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
      if (!timedOut || process.cpuUsage(start).user / 1000 > DEADLINE_MS / 2) throw error
    }
  }
}

export function checkerOf(validate: ValidateFunction): (answer: Json) => Checked {
  // A turn's answers are checked again at each later call, and at its end. One deadline is enough for each.
  const givenUp = new Map<string, string>()
  return answer => {
    const text = JSON.stringify(answer)
    try {
      if (!givenUp.has(text)) return withinDeadline(() => check(validate, answer))
    } catch (error) {
      givenUp.set(text, messageOf(error))
    }
    return { value: answer, reasons: [`it could not be checked against the schema (${givenUp.get(text)})`] }
  }
}
