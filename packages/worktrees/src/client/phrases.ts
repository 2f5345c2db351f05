import { defineWording, type UseText } from '@dsh-subagent-suite/kit/client'

const en = {
  'worktree.clean': 'Nothing to merge',
  'worktree.binary': 'binary',
  'worktree.more': 'and {count} more',
  'worktree.diff': 'Changes to {path}',
  'worktree.cut': 'The rest is too long to show.',
  'worktree.merge': 'Merge',
  'worktree.commit': 'Merge as commits',
  'worktree.committed': 'Commits made: {count}.',
  'worktree.kept': 'Your changes to these stay, though its checkout had dropped them: {files}',
  'worktree.undo': 'Undo merge',
  'worktree.undone': 'The merge is undone.',
  'worktree.saved': 'That work is saved in the git ref {ref}.',
  'worktree.merged': "Merged into its parent's files.",
  'worktree.ignored': 'Left behind, because git ignores them: {files}',
  'worktree.conflict': 'Nothing was merged. These conflict: {files}',
  'worktree.resolve': 'Have it resolve',
}

const zh: typeof en = {
  'worktree.clean': '没有待合并的更改',
  'worktree.binary': '二进制',
  'worktree.more': '还有 {count} 个',
  'worktree.diff': '{path} 的更改',
  'worktree.cut': '其余内容过长，未显示。',
  'worktree.merge': '合并',
  'worktree.commit': '合并为提交',
  'worktree.committed': '已创建 {count} 个提交。',
  'worktree.kept': '它的工作区丢弃了你对以下文件的更改，这些更改已保留：{files}',
  'worktree.undo': '撤销合并',
  'worktree.undone': '已撤销合并。',
  'worktree.saved': '这些更改已保存在 git 引用 {ref} 中。',
  'worktree.merged': '已合并到父会话的文件中。',
  'worktree.ignored': '以下文件被 git 忽略，未合并：{files}',
  'worktree.conflict': '未合并任何内容。以下文件有冲突：{files}',
  'worktree.resolve': '让它解决冲突',
}

export const useText: UseText<keyof typeof en> = defineWording({ en, zh })
