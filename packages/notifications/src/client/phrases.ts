export const en = {
  title: 'Subagent notifications',
  hint: 'While DSH is in the background, tell me when a subagent needs me and when all have finished.',
  blocked: 'Your browser blocks notifications from this site. Allow them in its site settings, then turn this on.',
  unsupported: 'Notifications need a browser that has them, with DSH on localhost or HTTPS.',
  unserved: 'None will come now: DSH is not running, or its subagent-notifications plugin is turned off.',
  'needs.one': 'Subagent {name} needs you',
  'needs.many': '{count} subagents need you',
  finished: 'All subagents have finished',
}

export type Phrase = keyof typeof en

export const zh: typeof en = {
  title: '子代理通知',
  hint: 'DSH 在后台时，若有子代理需要我处理或全部结束，就通知我。',
  blocked: '浏览器已屏蔽此网站的通知。请在网站设置中允许通知，再开启此项。',
  unsupported: '通知需要浏览器支持，且 DSH 须通过 localhost 或 HTTPS 访问。',
  unserved: '目前不会有通知：DSH 未运行，或其 subagent-notifications 插件已关闭。',
  'needs.one': '子代理 {name} 需要你处理',
  'needs.many': '{count} 个子代理需要你处理',
  finished: '所有子代理都已结束',
}
