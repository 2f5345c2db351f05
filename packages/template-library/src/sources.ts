// Templates that other plugins give. They are checked here, so that a bad one costs only itself.
import { messageOf } from '@dsh-subagent-suite/kit/plugin'
import type { Catalogue, Problem, SourcedTemplate, TemplateSource } from './api.ts'
import { checkTemplate, SourcedSchema } from './schema.ts'

type Sourced = Catalogue<SourcedTemplate>

/** A source that is written in plain JavaScript may leave any of this out. */
interface Unchecked {
  templates?: readonly SourcedTemplate[]
  problems?: readonly Partial<Problem>[]
}

const UNNAMED = 'a template source'

/** Keeps the answer the same object for as long as the source's is. */
const checked = new WeakMap<Sourced, Sourced>()

export function withoutBadTemplates({ templates = [], problems = [] }: Unchecked): Sourced {
  const found: Problem[] = problems.map(({ location = UNNAMED, message, templateId }) => ({
    location,
    message: messageOf(message),
    ...(typeof templateId === 'string' && { templateId }),
  }))
  const good = templates.flatMap(template => {
    try {
      SourcedSchema(structuredClone(template))
      checkTemplate(template, '$')
      return { ...template, name: template.name ?? template.id }
    } catch (error) {
      const { id, location = UNNAMED } = Object(template) as Partial<SourcedTemplate>
      const message = `Template ${JSON.stringify(id)} is skipped: ${messageOf(error)}`
      found.push({ location, message, ...(typeof id === 'string' && { templateId: id }) })
      return []
    }
  })
  return { templates: good, problems: found }
}

/** A source that throws costs only its own templates. */
export async function readSource(source: TemplateSource, directory: string | undefined): Promise<Sourced> {
  try {
    const answer = await source(directory)
    const catalogue = checked.get(answer) ?? withoutBadTemplates(answer)
    checked.set(answer, catalogue)
    return catalogue
  } catch (error) {
    return { templates: [], problems: [{ location: UNNAMED, message: messageOf(error) }] }
  }
}
