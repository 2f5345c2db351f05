import type {} from '@deepseek-ai/cordis'

/** The user started the child, and its parent's model never saw the task. */
export interface UserTask {
  task: string
  /** `task` is only the start of it. The child's session has the whole. */
  cut?: boolean
}

declare module '@deepseek-ai/cordis' {
  interface ResultFacts {
    userTask: UserTask
  }
}
