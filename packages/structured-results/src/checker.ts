// Hands answers to the thread that checks them. It starts on first use, and ends when it has been idle for a while.
import { extname } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { Json } from '@dsh-subagent-suite/templates-core'
import { type Checked, unchecked } from './check.ts'
import type { Schema } from './subschemas.ts'
import type { Job } from './worker.ts'

const IDLE_MS = 30_000
/** The build gives the worker this name too, beside the other files. */
const WORKER = new URL(`worker${extname(new URL(import.meta.url).pathname)}`, import.meta.url)

let send: ((job: Job) => Promise<Checked>) | undefined

function startWorker(): (job: Job) => Promise<Checked> {
  const worker = new Worker(WORKER, { execArgv: [] })
  /** The worker answers in order. */
  const waiting: PromiseWithResolvers<Checked>[] = []
  const idle = setTimeout(() => waiting.length === 0 && end(), IDLE_MS).unref()

  function end(error?: unknown): void {
    send = undefined
    clearTimeout(idle)
    for (const each of waiting.splice(0)) each.reject(error)
    void worker.terminate()
  }

  worker.on('error', end)
  worker.on('message', (checked: Checked) => {
    waiting.shift()?.resolve(checked)
    if (waiting.length > 0) return
    worker.unref()
    idle.refresh()
  })
  return job => {
    const reply = Promise.withResolvers<Checked>()
    waiting.push(reply)
    worker.ref()
    worker.postMessage(job)
    return reply.promise
  }
}

export async function checkInWorker(schema: Schema, answer: Json): Promise<Checked> {
  send ??= startWorker()
  const job = { schema: JSON.stringify(schema), answer: JSON.stringify(answer) }
  return send(job).catch((error: Error) => unchecked(answer, error))
}
