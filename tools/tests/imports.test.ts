import { expect, it } from 'vitest'
import { importsOf, problemOf } from '../imports/rules.ts'

it.each([
  ['templates-core/src/tools/a.ts', "import { x } from '../spawn/b.ts'", 'allowed'],
  ['templates-core/src/children/a.ts', "import type {\n  X,\n} from '../results/b.ts'", 'points up'],
  ['templates-core/src/new/a.ts', "import { x } from '../api.ts'", 'has no layer'],
  ['host/src/log/a.ts', "export { x } from '../agents/b.ts'", 'points up'],
  ['fork/src/a.ts', "import type {} from '@dsh-subagent-suite/templates-core'", 'allowed'],
  ['fork/src/a.ts', "import { x } from '@dsh-subagent-suite/templates-core'", "another plugin's code"],
  ['fork/src/a.ts', "await import('@dsh-subagent-suite/templates-core')", "another plugin's code"],
  ['fork/src/a.ts', "import '@dsh-subagent-suite/templates-core'", "another plugin's code"],
  ['fork/src/a.ts', "type X = import('@deepseek-ai/dsh-session').X", 'Only host'],
  ['fork/src/a.ts', "import { x } from '../../templates-core/src/deps.ts'", 'reaches into'],
  ['templates-core/src/a.ts', "import type { X } from '@dsh-subagent-suite/fork'", 'points up'],
  ['fork/src/a.ts', "import { x } from '@dsh-subagent-suite/host/log'", 'from the kit'],
  ['fork/src/a.ts', "import { x } from '@dsh-subagent-suite/kit/plugin'", 'allowed'],
  ['fork/src/a.ts', "import { x } from '@dsh-subagent-suite/kit'", 'names no subject'],
  ['fork/src/a.ts', "import type { X } from '@deepseek-ai/dsh-session'", 'Only host'],
])('in %s, judges %j', (file, source, problem) => {
  expect(importsOf(file, source).map(each => problemOf(each) ?? 'allowed')).toEqual([expect.stringContaining(problem)])
})
