import type { Translate } from '@dsh-subagent-suite/kit/client'
import type { TreeNews } from '../protocol.ts'
import type { Phrase } from './phrases.ts'

interface Page {
  t: Translate<Phrase>
  titleOf(this: void, sessionId: string): string | undefined
  showSession(this: void, id: string): void
}

export interface Notifier {
  /** Shows each kind of news of a tree once, until `clear`. */
  notify(this: void, news: TreeNews): void
  clear(this: void): void
}

function headlineOf(news: TreeNews, t: Page['t']): string {
  if (news.kind === 'finished') return t('finished')
  const [name = '', ...others] = news.names
  return others.length === 0 ? t('needs.one', { name }) : t('needs.many', { count: news.names.length })
}

export function notifier({ t, titleOf, showSession }: Page): Notifier {
  const shown = new Map<string, Notification>()
  return {
    notify(news) {
      const { kind, topId } = news
      const tag = `${kind} ${topId}`
      if (shown.has(tag) || Notification.permission !== 'granted') return
      shown.get(`needs-user ${topId}`)?.close()
      const notification = new Notification(headlineOf(news, t), { body: titleOf(topId), tag })
      notification.addEventListener('click', () => {
        window.focus()
        showSession(topId)
        notification.close()
      })
      shown.set(tag, notification)
    },
    clear() {
      for (const notification of shown.values()) notification.close()
      shown.clear()
    },
  }
}
