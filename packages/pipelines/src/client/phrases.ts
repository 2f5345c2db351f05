import { defineWording, type UseText } from '@dsh-subagent-suite/kit/client'

const en = {
  waitsFor: 'Waits for {names}',
  after: 'After {names}',
  skipped: 'Did not start: {reason}',
  'why.failed': '"{name}" did not succeed',
  'why.stopped': '"{name}" was stopped',
  'why.deleted': '"{name}" was deleted',
  'why.missing': '"{name}" has not been started',
  'why.skipped': '"{name}" did not start either',
  'why.asked': '"{name}" waits for an answer',
  'why.unchecked': '"{name}" has not passed its check',
  'why.items-failed': 'not every item of "{name}" succeeded',
  'why.conflict': 'the work of "{name}" conflicts in {files}',
  'why.error': 'the earlier work could not be handed over. {message}',
}

const zh: typeof en = {
  waitsFor: '等待 {names}',
  after: '在 {names} 之后',
  skipped: '未启动：{reason}',
  'why.failed': '"{name}" 未成功',
  'why.stopped': '"{name}" 已停止',
  'why.deleted': '"{name}" 已删除',
  'why.missing': '"{name}" 尚未创建',
  'why.skipped': '"{name}" 也未启动',
  'why.asked': '"{name}" 正在等待回答',
  'why.unchecked': '"{name}" 尚未通过检查',
  'why.items-failed': '"{name}" 中有未成功的项',
  'why.conflict': '"{name}" 的改动在 {files} 中有冲突',
  'why.error': '无法交接之前的工作。{message}',
}

export const useText: UseText<keyof typeof en> = defineWording({ en, zh })
