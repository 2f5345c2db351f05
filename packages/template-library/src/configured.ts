// Templates in the config. They are checked one by one, so that a wrong one costs only itself.
import { messageOf, type Mistake } from '@dsh-subagent-suite/kit/plugin'
import type { Template } from './api.ts'
import { checkTemplate, TemplateSchema } from './schema.ts'

interface Configured {
  templates: Template[]
  wrongTemplates: Map<string, string>
  mistakes: Mistake[]
}

/** Keeps a wrong template's id taken, or an agent file of that name would be used, with other limits. */
const placeholder = (id: string): Template => ({
  id,
  name: id,
  description: 'Cannot be used.',
  permission: 'read-only',
  toolFilter: { allow: [] },
})

/** A template's unknown keys are options, and are checked when it is used. */
export function readTemplates(written: readonly unknown[]): Configured {
  const templates = new Map<string, Template>()
  const wrongTemplates = new Map<string, string>()
  const mistakes: Mistake[] = []
  for (const [index, each] of written.entries()) {
    const at = `$.templates[${index}]`
    try {
      const template = TemplateSchema.required()(structuredClone(each) as Template, { path: ['templates', index] })
      if (templates.has(template.id)) throw new Error(`${at}.id repeats "${template.id}". Give each template its own.`)
      checkTemplate(template, at)
      templates.set(template.id, template)
    } catch (error) {
      mistakes.push({ key: 'templates', message: messageOf(error) })
      const { id } = Object(each) as { id?: unknown }
      if (typeof id !== 'string') continue
      templates.set(id, placeholder(id))
      wrongTemplates.set(id, messageOf(error))
    }
  }
  return { templates: [...templates.values()], wrongTemplates, mistakes }
}
