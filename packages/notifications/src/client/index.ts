import type { Context } from '@deepseek-ai/cordis'
import { addPreference, addStyles, addWording, givenTitle, listenAt, showSession } from '@dsh-subagent-suite/kit/client'
import { createElement } from 'react'
import { NEWS_PATH, type TreeNews } from '../protocol.ts'
import { isSupported, keptChoice } from './choice.ts'
import { notifier } from './notifier.ts'
import { en, zh } from './phrases.ts'
import styles from './preference.css'
import { Preference } from './Preference.tsx'
import { joinTabs } from './tabs.ts'

const ID = 'subagent-notifications'

export function apply(ctx: Context): void {
  ctx.inject(['slots', 'locale', 'sessions'], start)
}

function start(ctx: Context): void {
  const wording = addWording(ctx, ID, { en, zh })
  const choice = keptChoice()
  addStyles(ctx, styles)
  addPreference(ctx, ID, () => createElement(Preference, { ...wording, choice }))
  if (!isSupported()) return

  function takePart(signal: AbortSignal): void {
    const { notify, clear } = notifier({
      t: wording.t,
      titleOf: id => givenTitle(ctx, id).getSnapshot(),
      showSession: id => showSession(ctx, id),
    })
    const hear = (news: unknown): void =>
      void tabs
        .isAnyInSight()
        .then(isInSight => isInSight || notify(news as TreeNews))
        .catch(console.warn)
    const tabs = joinTabs(signal, { lead: () => listenAt(NEWS_PATH, hear), onReturn: clear })
  }

  ctx.effect(function* () {
    let part: AbortController | undefined
    function follow(): void {
      part?.abort()
      part = choice.getSnapshot() ? new AbortController() : undefined
      if (part) takePart(part.signal)
    }
    follow()
    yield () => part?.abort()
    yield choice.subscribe(follow)
  })
}
