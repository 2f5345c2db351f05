import { HarnessError } from '@dsh-subagent-suite/kit/plugin'

const HTTP_STATUS = {
  'invalid-session-id': 400,
  'invalid-parent-session-id': 400,
  'no-caller-agent': 400,
  'not-your-subagent': 403,
  'has-descendants': 409,
  'teardown-timeout': 500,
  'files-not-removed': 500,
  'unsupported-store': 501,
} as const

export class RemovalError extends HarnessError {
  readonly status: number

  constructor(code: keyof typeof HTTP_STATUS, message: string) {
    // The model sees only the message.
    super(`${code}: ${message}`, code)
    this.status = HTTP_STATUS[code]
  }
}
