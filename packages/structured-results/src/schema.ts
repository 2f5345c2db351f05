// Turns a JSON Schema into the parameters of `submit_result`, and a check of what is submitted.
import type { Json } from '@dsh-subagent-suite/templates-core'
import type { Checked } from './check.ts'
import { checkInWorker } from './checker.ts'
import { longSchema, unusableSchema } from './mistakes.ts'
import { type Parameters, parametersOf } from './parameters.ts'
import type { Schema } from './subschemas.ts'
import { standardized, validatorOf } from './validator.ts'

export type { Schema }

/** It is sent with each of the child's requests, and stored with its record. */
const MAX_SCHEMA_BYTES = 16_000
const MAX_CACHED = 20

export interface Contract extends Parameters {
  /** Checks by the whole schema, of which the parameters may hold only a part. */
  check(answer: Json): Promise<Checked>
}

function compile(schema: Schema): Contract {
  // Compiling here refuses a bad schema before a child starts.
  validatorOf(schema)
  return { ...parametersOf(schema), check: answer => checkInWorker(schema, answer) }
}

/** Every item of a batch has the same schema, and compiling one takes tens of milliseconds. */
const contracts = new Map<string, Contract>()

/** Throws if the schema cannot be used. */
export function contractOf(schema: Schema): Contract {
  const text = JSON.stringify(schema)
  const bytes = Buffer.byteLength(text)
  if (bytes > MAX_SCHEMA_BYTES) throw longSchema(bytes, MAX_SCHEMA_BYTES)
  try {
    const contract = contracts.get(text) ?? compile(standardized(schema))
    if (contracts.size >= MAX_CACHED) contracts.clear()
    contracts.set(text, contract)
    return contract
  } catch (error) {
    throw unusableSchema(error)
  }
}
