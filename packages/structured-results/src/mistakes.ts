// What is wrong with a schema, for the model or the user who wrote it.
import { type UserReason, withUserReason } from '@dsh-subagent-suite/kit/common'
import { messageOf } from '@dsh-subagent-suite/kit/plugin'

/** What the errors of `validatorOf` and of Ajv say beside their message. */
interface Details {
  /** One that JSON Schema does not have. */
  keyword?: string
  /** Where the schema has a value that JSON Schema does not allow. */
  path?: string
  missingRef?: string
  /** The other document that `missingRef` points into, if any. */
  missingSchema?: string
}

export const longSchema = (bytes: number, max: number): Error =>
  withUserReason(new Error(`it has ${bytes} bytes, over the limit of ${max}`), {
    en: `This schema has ${bytes} bytes, and may have ${max}. Make it shorter.`,
    zh: `此 schema 有 ${bytes} 字节，上限为 ${max}。请缩短。`,
  })

export function unusableSchema(cause: unknown): Error {
  const details = Object(cause) as Details
  const message = messageOf(cause)
  const advice = details.missingSchema ? '. Nothing is fetched: put it under $defs' : ''
  return withUserReason(new Error(message + advice, { cause }), reasonFor(details, message))
}

function reasonFor({ keyword, path, missingRef }: Details, message: string): UserReason {
  if (keyword !== undefined)
    return {
      en: `“${keyword}” is not a keyword of JSON Schema. Correct it, or start it with x- if it is only a note.`,
      zh: `“${keyword}”不是 JSON Schema 的关键字。请改正；如果只是备注，请以 x- 开头。`,
    }
  if (path)
    return {
      en: `JSON Schema does not allow the value at ${path}. Correct it.`,
      zh: `${path} 处的值不符合 JSON Schema 的要求，请改正。`,
    }
  if (missingRef)
    return {
      en: `This schema refers to ${missingRef}, which is not in it. Put that under $defs.`,
      zh: `此 schema 引用的 ${missingRef} 不在其中。请把它放在 $defs 下。`,
    }
  return { en: `This schema cannot be used: ${message}`, zh: `无法使用此 schema：${message}` }
}
