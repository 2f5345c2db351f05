import { defineWording, type UseText } from '@dsh-subagent-suite/kit/client'

const en = {
  'batch.done': '{done} of {total} done',
  'batch.failed': '{done} of {total} done, {failed} failed',
  answered: '{count} of {total} answered',
  failed: '{count} failed',
  unfinished: '{count} unfinished',
  notRun: '{count} not run',
  allResults: 'All results: {path}',
  stoppedEarly: 'Stopped early. {reason}',
}

const zh: typeof en = {
  'batch.done': '已完成 {done} / {total}',
  'batch.failed': '已完成 {done} / {total}，{failed} 个失败',
  answered: '{count} / {total} 已答复',
  failed: '{count} 个失败',
  unfinished: '{count} 个未完成',
  notRun: '{count} 个未运行',
  allResults: '全部结果：{path}',
  stoppedEarly: '已提前停止。{reason}',
}

export const useText: UseText<keyof typeof en> = defineWording({ en, zh })
