// The thread that checks answers. A back-reference, a format or nested unions can take so long that DSH would freeze.
import { runInNewContext } from 'node:vm'
import { parentPort } from 'node:worker_threads'
import type { Json } from '@dsh-subagent-suite/templates-core'
import type { ValidateFunction } from 'ajv'
import { check, type Checked, unchecked } from './check.ts'
import type { Schema } from './subschemas.ts'
import { validatorOf } from './validator.ts'

const DEADLINE_MS = 1000

/** Both are JSON texts. */
export interface Job {
  schema: string
  answer: string
}

/** Throws once `run` has had its time. A busy or sleeping machine does not count against it. */
function withinDeadline<T>(run: () => T): T {
  for (const start = process.threadCpuUsage(); ;) {
    try {
      return runInNewContext('run()', { run }, { timeout: DEADLINE_MS }) as T
    } catch (error) {
      const timedOut = (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
      if (!timedOut || process.threadCpuUsage(start).user / 1000 > DEADLINE_MS / 2) throw error
    }
  }
}

const validators = new Map<string, ValidateFunction>()
/** A turn's answers are checked again at each later call, and at its end. One deadline is enough for each. */
const givenUp = new Map<string, Checked>()

function checked({ schema, answer }: Job): Checked {
  const value = JSON.parse(answer) as Json
  try {
    const validate = validators.get(schema) ?? validatorOf(JSON.parse(schema) as Schema)
    validators.set(schema, validate)
    return givenUp.get(schema + answer) ?? withinDeadline(() => check(validate, value))
  } catch (error) {
    const result = unchecked(value, error as Error)
    givenUp.set(schema + answer, result)
    return result
  }
}

parentPort?.on('message', (job: Job) => parentPort?.postMessage(checked(job)))
