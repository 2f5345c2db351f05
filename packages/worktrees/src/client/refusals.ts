// Why a merge, an undo or a restore was refused, in the user's words.
import { type Caller, callsOf, localize, usePanel } from '@dsh-subagent-suite/kit/client'
import { useCallback } from 'react'
import { type Calls, ID, type Reason } from '../protocol.ts'

const en: Record<Reason, string> = {
  deleted: 'This subagent has been deleted.',
  working: 'It, or a subagent of its own, is still working. Wait for it, or stop it.',
  'read-only': 'Its parent session is read-only. Allow that session to write first.',
  planning: 'Its parent session is in plan mode. Leave plan mode first.',
  limit: 'This tree has spent its limit. Raise that first.',
  outside: 'These files are outside the folder that the session may write to. Give it full access first: {}',
  'parent-moved': 'Its parent has moved to another repository. Ask it to go back first.',
  'merge-first': 'It builds on work that is not merged. Merge these first: {}',
  'foundation-deleted':
    'It builds on the unmerged work of {}, which was deleted. Delete this one too, and restore both from Saved work, in order.',
  'no-git': 'This needs git 2.38 or later.',
  'no-repository': 'The git repository has been moved or deleted.',
  'not-fetched': 'This partial clone lacks some files. Fetch them with: git sparse-checkout disable',
  'worktree-gone': 'Its folder was removed from the disk. Delete it, and its last work appears under Saved work.',
  'git-busy': 'Your repository is in the middle of a merge or rebase. Finish that first.',
  'try-again': 'Something else was changing the files just then, so nothing was done. Try again.',
  'write-failed': 'The files could not be written, and are as they were: {}',
  'no-identity': 'Git does not know who you are. Set user.name and user.email, or use Merge.',
  mixed: 'You have uncommitted changes to the same lines. Commit them first, or use Merge: {}',
  staged: 'You have staged changes to the same lines. Unstage them first: {}',
  'commit-nested': 'Its parent works in a worktree too, where no commits can be made for it. Use Merge.',
  'commit-yourself': 'Only your own git can commit these. Use Merge, and then commit: {}',
  'half-committed': 'Its last merge is still uncommitted. Commit that, or undo it first.',
  'no-merge': 'There is no merge left to undo.',
  'undo-on-branch': 'Its commits are on another branch. Switch to it first: {}',
  'undo-in-folder': 'It was merged into another folder. Undo it from a session there: {}',
  'undo-moved': 'Your branch no longer ends in its commits. Undo later merges first, or run: {}',
  'undo-pushed': 'Its commits have been pushed. To take them back, run: {}',
  'undo-changed': 'The merged lines have changed since. Undo later merges or edits first: {}',
  'not-saved': 'This work has been restored or discarded already.',
  'restore-filtered': 'Only your own git can restore these, as the page on worktrees shows: {}',
  other: 'That did not work: {}',
}

const zh: typeof en = {
  deleted: '该子代理已被删除。',
  working: '它或它的子代理仍在工作。请等待，或先停止。',
  'read-only': '其父会话为只读。请先允许该会话写入。',
  planning: '其父会话处于计划模式。请先退出计划模式。',
  limit: '本树的限额已用完。请先提高限额。',
  outside: '以下文件在会话可写的目录之外，请先授予完全访问权限：{}',
  'parent-moved': '其父会话已切换到另一个仓库。请先让它切换回来。',
  'merge-first': '它依赖尚未合并的更改。请先合并：{}',
  'foundation-deleted': '它依赖 {} 未合并的更改，而后者已被删除。请把它也删除，再从“已保存的更改”中依次恢复。',
  'no-git': '需要 git 2.38 或更高版本。',
  'no-repository': 'git 仓库已被移动或删除。',
  'not-fetched': '这个部分克隆缺少一些文件。请运行：git sparse-checkout disable',
  'worktree-gone': '它的目录已从磁盘移除。删除它之后，最后的更改会出现在“已保存的更改”中。',
  'git-busy': '你的仓库正在合并或变基。请先完成它。',
  'try-again': '文件刚好在被其他操作修改，因此未做任何更改。请重试。',
  'write-failed': '无法写入文件，文件保持原样：{}',
  'no-identity': 'git 不知道你的身份。请设置 user.name 和 user.email，或改用“合并”。',
  mixed: '你在相同的行上有未提交的更改。请先提交，或改用“合并”：{}',
  staged: '你在相同的行上有已暂存的更改。请先取消暂存：{}',
  'commit-nested': '其父会话也在工作树中，无法代为提交。请改用“合并”。',
  'commit-yourself': '以下内容只能用你自己的 git 提交。请先“合并”再提交：{}',
  'half-committed': '它的上一次合并尚未提交。请先提交或撤销。',
  'no-merge': '没有可撤销的合并。',
  'undo-on-branch': '它的提交在另一个分支上。请先切换过去：{}',
  'undo-in-folder': '它被合并到了另一个目录。请在那里的会话中撤销：{}',
  'undo-moved': '它的提交已不在分支末端。请先撤销之后的合并，或运行：{}',
  'undo-pushed': '它的提交已被推送。要撤回请运行：{}',
  'undo-changed': '合并的内容之后又被修改过。请先撤销之后的合并或编辑：{}',
  'not-saved': '这些更改已被恢复或丢弃。',
  'restore-filtered': '以下文件只能用你自己的 git 恢复，方法见工作树文档：{}',
  other: '操作失败：{}',
}

const call = callsOf<Calls>(ID)

/** Calls the server, and rejects in the user's language. */
export function useCall(): Caller<Calls> {
  const words = localize(usePanel(), { en, zh })
  return useCallback<Caller<Calls>>(
    (name, input) =>
      call(name, input).catch((error: Error & { code: Reason }) => {
        throw Object.hasOwn(words, error.code) ? new Error(words[error.code].replace('{}', () => error.message)) : error
      }),
    [words],
  )
}
