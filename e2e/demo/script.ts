// The demonstration's stand-in for a model. Its decisions are fixed; the tools and the children are real.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Script } from '../rig/index.ts'
import { childReply } from './children.ts'
import { leadReply } from './lead.ts'
import { LABEL } from './steps.ts'

interface Setting {
  project: string
  /** A file outside the project, which a child needs approval to write. */
  warehouse: string
  /** Slows the children down enough to be watched. */
  paceMs: number
}

export function demoScript({ project, warehouse, paceMs }: Setting): Script {
  return async request => {
    const { toolNames, system, transcript } = request
    if (toolNames.includes('ask_parent')) return sleep(paceMs, childReply(request, warehouse))
    if (!toolNames.includes('subagent')) return `*${LABEL}.* It needs the standard preset.`
    // The user can add a workspace of their own, and the script must never write or commit there.
    if (!(system + transcript).includes(project)) return `*${LABEL}.* It works only in the workspace **shop**.`
    return leadReply(request, project)
  }
}
