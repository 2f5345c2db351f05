import type { Template } from './api.ts'

/** Every tool is paid for in every request. A shell is for git's history and for tests, and a long command becomes a job. */
const TO_READ_AND_RUN = ['read', 'read_image', 'glob', 'grep', 'lsp', 'bash', 'pwsh', 'job_output', 'job_kill']

/** These are offered only once the user has widened the child's rights. */
const TO_WRITE = ['write', 'edit', 'apply_patch']

export const BUILT_INS: Template[] = [
  {
    id: 'general',
    name: 'General',
    description: 'Any task, with your tools and rights.',
  },
  {
    id: 'explorer',
    name: 'Explorer',
    description: 'Read-only. Finds and explains code. No web search.',
    permission: 'read-only',
    toolFilter: { allow: [...TO_READ_AND_RUN, ...TO_WRITE] },
    persona:
      'You explore a codebase to answer a question, and change nothing. Search widely, then read what matters. Answer with what you found, the file and line for each fact, and what you could not confirm.',
  },
  {
    id: 'reviewer',
    name: 'Reviewer',
    description: 'Read-only. Reviews a change for faults, and can run tests.',
    permission: 'read-only',
    toolFilter: { allow: [...TO_READ_AND_RUN, ...TO_WRITE, 'skill'] },
    persona:
      'You review work, and change nothing. Read the change and the code around it. Report real faults first, each with its file, line and a way to trigger it. Keep matters of taste apart, and say so plainly if you found nothing.',
  },
]
