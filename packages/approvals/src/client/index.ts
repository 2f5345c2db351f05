import type { Context } from '@deepseek-ai/cordis'
import { addAboveComposer, addStyles, addWording, callHost, showSession } from '@dsh-subagent-suite/kit/client'
import { createElement } from 'react'
import { CALLS_PATH, type Origin } from '../protocol.ts'
import type { App } from './app.ts'
import { followEntries } from './entries.ts'
import { List } from './List.tsx'
import { en, zh } from './phrases.ts'
import styles from './requests.css'
import { userRequests } from './requests.ts'

const ID = 'subagent-approvals'

export function apply(ctx: Context): void {
  ctx.inject(['slots', 'locale', 'sessions'], start)
}

function start(ctx: Context): void {
  const originOf: App['originOf'] = (sessionId, callId) =>
    callHost(`${CALLS_PATH}/origin`, { sessionId, callId }) as Promise<Origin>
  const entries = followEntries(userRequests(ctx), originOf)
  const app: App = { ...addWording(ctx, ID, { en, zh }), entries, originOf, showSession: id => showSession(ctx, id) }
  ctx.effect(() => entries.stop)
  addStyles(ctx, styles)
  addAboveComposer(ctx, ID, ({ sessionId }) => createElement(List, { key: sessionId, app, sessionId }))
}
