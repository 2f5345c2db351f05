import z from '@deepseek-ai/schemastery'
import { tolerant } from '@dsh-subagent-suite/kit/plugin'

export interface Config {
  include: string[]
  includeUpToKb?: number
  disposable: string[]
  setup?: string
  guardParent?: boolean
}

const INSTRUCTIONS = [
  'AGENTS*.md',
  'CLAUDE*.md',
  ...['.dsh', '.agents', '.claude'].map(folder => `${folder}/skills`),
  ...['.dsh', '.claude', '.opencode', '.codex'].map(folder => `${folder}/agents`),
]
const CACHES = ['__pycache__', '.pytest_cache', '.mypy_cache', '.ruff_cache', '.tox', '.next', '.turbo']

export const fields: z<Config> = z.object({
  include: z
    .array(z.string())
    .default(['node_modules', '.env', '.env.*', '.npmrc', ...INSTRUCTIONS])
    .description('Ignored files to copy into each worktree, as `.gitignore` patterns.'),
  includeUpToKb: z
    .natural()
    .default(1024)
    .description('Any other ignored file or folder up to this size is copied too. 0 copies none.'),
  disposable: z
    .array(z.string())
    .default(['node_modules', '.venv', 'target', ...CACHES])
    .description('Names of ignored folders that a tool can make again. They are not saved when a child is deleted.'),
  setup: z.string().default('').description("A shell command that runs in each new checkout, in the child's sandbox."),
  guardParent: z
    .boolean()
    .default(true)
    .description("Refuse a worktree child's writes and commands that name a path in its parent's checkout."),
})

export const Config: z<Config> = tolerant(fields)
