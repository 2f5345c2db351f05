import type { Context } from '@deepseek-ai/cordis'
import { addWording, takeSlashCommand } from '@dsh-subagent-suite/kit/client'
import { parseLine, spellTemplate } from '../line.ts'
import { en, zh } from '../phrases.ts'
import { COMMAND, ID } from '../protocol.ts'
import { call } from './shared.ts'

export function takeCommand(ctx: Context): void {
  const { t } = addWording(ctx, ID, { en, zh })
  takeSlashCommand(ctx, {
    name: COMMAND,
    hint: () => t('hint'),
    noAttachments: () => t('noAttachments'),
    async choices(sessionId) {
      const { templates } = await call('offer', { sessionId })
      return templates.map(({ id, description }) => ({ id: spellTemplate(id), label: id, detail: description }))
    },
    async submit(sessionId, input) {
      const { phrase, values, childId } = await call('start', { sessionId, ...parseLine(input) })
      return { kind: childId ? 'success' : 'error', text: t(phrase, values) }
    },
  })
}
