// What an agent file needs when its child starts: its skills, and a check that its tools and MCP servers exist.
import { readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { directoryOf, liveAgent } from '@dsh-subagent-suite/kit/agents'
import { inheritedTools, isLent, type Skill, skillOf } from '@dsh-subagent-suite/kit/unstable'
import type { Library } from './library.ts'
import { notesOnMissing } from './missing.ts'

const MAX_SKILL_BYTES = 256 * 1024
const FRONTMATTER = /^\uFEFF?---[^\S\n]*\n.*?\n---[^\S\n]*(?:\n|$)/s

/** DSH does not look in folders such as `.claude/skills`, where an agent file's own tool keeps them. */
async function skillIn(folders: readonly string[], name: string): Promise<Skill | undefined> {
  if (!/^\w[\w.-]*$/.test(name)) return undefined
  for (const folder of folders.map(each => join(each, name))) {
    const path = join(folder, 'SKILL.md')
    const stats = await stat(path).catch(() => undefined)
    if (!stats?.isFile()) continue
    if (stats.size > MAX_SKILL_BYTES) throw new Error(`The skill ${path} is over the limit of 256 KB. Shorten it.`)
    return { folder, content: (await readFile(path, 'utf8')).replace(FRONTMATTER, '').trim() }
  }
  return undefined
}

const asInstructions = (name: string, { content, folder }: Skill): string =>
  `\n\nYour skill ${JSON.stringify(name)}${folder ? `, whose files are in ${folder}` : ''}:\n\n${content}`

export function prepareChildren(ctx: Context, library: Library): void {
  ctx.effect(() =>
    ctx.subagentTemplates.addListener('prepare', -60, async plan => {
      const { id, location } = plan.template
      const parent = liveAgent(ctx, plan.request.parentId)
      if (!parent || location === undefined) return
      const { templates } = await library.catalogue(directoryOf(parent))
      const {
        skills = [],
        mcpServers = [],
        grants = [],
        plugin,
      } = templates.find(each => each.id === id && each.location === location) ?? {}

      const folders = [...(plugin ? [join(plugin.root, 'skills')] : []), ...library.skillFolders(directoryOf(parent))]

      for (const name of skills) {
        const unscoped = plugin && name.startsWith(`${plugin.name}:`) ? name.slice(plugin.name.length + 1) : name
        const skill = (await skillIn(folders, unscoped)) ?? (await skillOf(ctx, parent, name))
        if (skill) plan.prompt += asInstructions(name, skill)
        else plan.notes.push(`Its skill ${JSON.stringify(name)} was not found.`)
      }
      const tools = [...inheritedTools(parent), ...grants.flatMap(([name]) => (isLent(parent, name) ? name : []))]
      plan.notes.push(...notesOnMissing(grants, mcpServers, tools))
    }),
  )
}
