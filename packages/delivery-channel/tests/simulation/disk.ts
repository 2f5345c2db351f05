import { memoryBlobs, memoryTable } from '@dsh-subagent-suite/kit/storage'
import { MessageStore } from '../../src/message-store.ts'

export class Fault extends Error {}

/** Every read and write waits here twice: before it takes effect, and before its caller hears of it. */
export class Disk {
  rows = new Map()
  bodies = new Map()
  waiting = []

  async access(effect) {
    await this.#pause(true)
    const result = await effect()
    await this.#pause(false)
    return result
  }

  advance(index, fail = false) {
    const [access] = this.waiting.splice(index % (this.waiting.length || 1), 1)
    if (fail && access?.canFail) access.reject(new Fault('the disk failed'))
    else access?.resolve()
  }

  /** Whoever was waiting never runs again. */
  crash() {
    this.waiting = []
  }

  messageStore() {
    const table = memoryTable(this.rows)
    const blobs = memoryBlobs(this.bodies)
    const slow =
      method =>
      (...args) =>
        this.access(() => method(...args))
    return new MessageStore(
      { ...table, put: slow(table.put.bind(table)), delete: slow(table.delete.bind(table)) },
      {
        ...blobs,
        write: slow(blobs.write.bind(blobs)),
        remove: slow(blobs.remove.bind(blobs)),
        removeAllBut: slow(blobs.removeAllBut.bind(blobs)),
      },
    )
  }

  #pause(canFail) {
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject, canFail }))
  }
}
