export const en = {
  description: 'Start a subagent yourself: /delegate <template> <task>',
  hint: '<template> <task>',
  title: 'New subagent',
  template: 'Template',
  task: 'Task',
  taskHint: 'Ctrl+Enter starts it. By default it sees nothing else of this conversation.',
  automatic: 'Automatic',
  start: 'Start',
  starting: 'Starting…',
  yourTask: 'Your task',

  started: 'Started {name}.',
  queued: 'Queued {name}.',
  startedPlanning: 'Started {name}, read-only because this session is in plan mode.',

  usage: 'Write /delegate <template> <task>. Templates: {templates}',
  unknownTemplate: 'There is no template “{template}”. Templates: {templates}',
  unusableTemplate: 'The template “{template}” cannot be used. Check it and its model in the subagent settings.',
  forbiddenTemplate: 'This session’s rules do not allow the template “{template}”. Choose another.',
  unconfinedTemplate:
    'The template “{template}” can act outside the sandbox, which this session may not allow now. Choose another.',
  noTask: 'Write the task after the template.',
  longTask: 'The task is over 1 MB. Put it in a file, and give its path.',
  noAttachments: '/delegate takes no attachments. Remove them, or give a file’s path in the task.',
  nameTaken: 'This session already has a subagent named “{name}”. Choose another name.',
  badName: 'Give a name of up to 200 characters, other than *.',
  badOption: 'This value cannot be used: {cause}',
  wrongKind: 'An option has a value of the wrong kind. Check each against the help below it.',
  /** The error has brought its own sentence, in each language. */
  explained: '{en}',
  mayNotDelegate: 'This session’s template does not let it start subagents. Start one from the session above it.',
  maxDepth:
    'This session is at the deepest level. Start one from above, or raise “Levels of subagents” in the settings.',
  maxActive: 'Too many subagents are working. Wait for one, or raise “Working at once, per parent” in the settings.',
  maxQueued: 'The queue is full. Wait for some to finish, or raise “Queued, per parent” in the settings.',
  maxTreeSize:
    'This tree has all the subagents it may have. Clear finished ones, or raise “Subagents per tree” in the settings.',
  budgetSpent: 'This tree has reached its spending limit. Raise the limit to start more subagents.',
  unknownPrice: 'Its model has no known price. Add one to the config, or remove the limit on cost.',
  blocked: 'A problem keeps all subagents from starting. The Subagents panel says what to put right.',
  closed: 'This session is closed or being deleted.',
  stopped: 'The session was stopped meanwhile, so nothing was started. Try again.',
  nestedBatch: 'This session works for a batch, so it cannot start one.',
  unknownSibling: 'Give only names of this session’s subagents, one on each line.',
  circle: 'A subagent cannot wait for itself, or for one that waits for it.',
  noRepository: 'A worktree needs git, and a project that is a git repository.',
  longHistory: 'This conversation is too long for the subagent’s model. Compact it, or do not fork.',
  historyHasImages:
    'This conversation has images, which the subagent’s model cannot read. Choose another template, or do not fork.',
  checkRefused:
    'This session may not run the check, or its template’s check needs your approval. Give a check that this session may run, or ask the agent to start this subagent.',
  failed: 'The subagent was not started: {cause}',
}

export type Phrase = keyof typeof en

export const zh: typeof en = {
  description: '自己启动一个子代理：/delegate <模板> <任务>',
  hint: '<模板> <任务>',
  title: '新建子代理',
  template: '模板',
  task: '任务',
  taskHint: '按 Ctrl+Enter 启动。默认情况下，它看不到本对话的其他内容。',
  automatic: '自动',
  start: '启动',
  starting: '正在启动…',
  yourTask: '你的任务',

  started: '已启动 {name}。',
  queued: '{name} 已排队。',
  startedPlanning: '已启动 {name}。本会话处于计划模式，因此它是只读的。',

  usage: '请输入 /delegate <模板> <任务>。可用模板：{templates}',
  unknownTemplate: '没有名为“{template}”的模板。可用模板：{templates}',
  unusableTemplate: '模板“{template}”无法使用。请在子代理设置中检查它和它的模型。',
  forbiddenTemplate: '本会话的规则不允许使用模板“{template}”，请换一个。',
  unconfinedTemplate: '模板“{template}”可在沙箱外操作，本会话目前不允许。请换一个。',
  noTask: '请在模板后写上任务。',
  longTask: '任务超过 1 MB。请存入文件，并给出路径。',
  noAttachments: '/delegate 不接受附件。请移除附件，或在任务中给出文件路径。',
  nameTaken: '本会话已有名为“{name}”的子代理，请换一个名称。',
  badName: '名称最多 200 个字符，且不能是 *。',
  badOption: '无法使用此值：{cause}',
  wrongKind: '有选项的值类型不对。请对照各选项下方的说明检查。',
  explained: '{zh}',
  mayNotDelegate: '本会话的模板不允许它启动子代理。请从上级会话启动。',
  maxDepth: '本会话已在最深一层。请从上级会话启动，或在设置中调高“子代理层数”。',
  maxActive: '工作中的子代理过多。请稍候，或在设置中调高“每个上级同时工作的数量”。',
  maxQueued: '队列已满。请稍候，或在设置中调高“每个上级排队的数量”。',
  maxTreeSize: '这棵树的子代理已达上限。请清理已完成的，或在设置中调高“每棵树的子代理数量”。',
  budgetSpent: '这棵树已达到花费上限。调高上限后才能再启动子代理。',
  unknownPrice: '它的模型价格未知。请在配置中添加价格，或取消花费上限。',
  blocked: '有问题导致所有子代理都无法启动，详见子代理面板。',
  closed: '本会话已关闭或正在删除。',
  stopped: '会话在此期间被停止，因此没有启动。请重试。',
  nestedBatch: '本会话属于一个批次，不能再启动批次。',
  unknownSibling: '只能填写本会话的子代理名称，每行一个。',
  circle: '子代理不能等待自己，也不能等待正在等它的子代理。',
  noRepository: '工作树需要 git，且项目必须是 git 仓库。',
  longHistory: '本对话对子代理的模型来说太长。请先压缩，或不使用 fork。',
  historyHasImages: '本对话含有图片，而子代理的模型无法读取。请换一个模板，或不使用 fork。',
  checkRefused:
    '本会话不能运行此检查，或模板自带的检查需要你批准。请填写本会话可运行的检查，或让 Agent 来启动这个子代理。',
  failed: '子代理未能启动：{cause}',
}

/** The server does not know the user's language. */
export const inEnglish = ({ phrase, values }: { phrase: Phrase; values: Record<string, string> }): string =>
  en[phrase].replace(/\{(\w+)\}/g, (blank, name: string) => values[name] ?? blank)
