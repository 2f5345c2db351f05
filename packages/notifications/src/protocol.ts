export const CALLS_PATH = '/subagent-notifications'
export const NEWS_PATH = '/subagent-notifications/news'

/** What has happened in a tree. `names` are the children that wait for the user. */
export type News = { kind: 'needs-user'; names: string[] } | { kind: 'finished' }

export type TreeNews = News & { topId: string }
