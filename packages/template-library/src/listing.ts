// The catalogue as the model reads it. Every form is bounded, whatever the catalogue's size.
import type { Catalogue, ListedTemplate, Template } from './api.ts'

const SUMMARY_BYTES = 1100
const PAGE = 25
const PROBLEMS = 5

function oneLine(text: string, max: number): string {
  const line = text
    .slice(0, 4 * max)
    .replace(/\s+/g, ' ')
    .trim()
  return line.length > max ? `${line.slice(0, max).toWellFormed()}…` : line
}

export const showNotes = (notes: readonly string[]): string => oneLine(notes.join(' '), 600)

/** For the runtime context, which every request pays for. */
export function summarize(templates: Iterable<Template>): string {
  const lines: string[] = []
  let bytes = 0
  for (const { id, description } of templates) {
    const line = `- ${id}: ${oneLine(description, 140)}`
    bytes += Buffer.byteLength(JSON.stringify(line))
    if (bytes > SUMMARY_BYTES) return [...lines, 'list_subagent_templates finds more.'].join('\n')
    lines.push(line)
  }
  return lines.join('\n') || 'None is set up.'
}

/** Full-width letters and separate accents are what some keyboards type for the same text. */
const folded = (text: string): string => text.normalize('NFKC').toLowerCase()

/** Chinese, Japanese and Thai put no spaces between words. The segmenter would cut `c++` and `c#` down to `c`. */
function wordsOf(text: string): string[] {
  const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' })
  return text
    .split(/[\s,_-]+/)
    .flatMap(piece =>
      /^\w+[+#]+$/.test(piece)
        ? piece
        : [...segmenter.segment(piece)].flatMap(each => (each.isWordLike ? each.segment : [])),
    )
}

/** Those that hold any word of the query, best first. */
export function search<T extends Template>(templates: readonly T[], query: string): T[] {
  const wanted = folded(query.trim().slice(0, 200))
  if (wanted === '') return [...templates]
  const words = wordsOf(wanted)
  const scoreOf = ({ id, name, description }: T): number => {
    const title = folded(`${id} ${name}`)
    const text = folded(description)
    const hits = words.map(word => (title.includes(word) ? 4 : text.includes(word) ? 3 : 0))
    const phrase = title.includes(wanted) || text.includes(wanted) ? 2 : 0
    return folded(id) === wanted ? Number.MAX_VALUE : hits.reduce<number>((sum, hit) => sum + hit, phrase)
  }
  return templates
    .map(template => ({ template, score: scoreOf(template) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ template }) => template)
}

/** The next move after a wrong id. */
export function suggest(templates: readonly Template[], id: string): string {
  if (templates.length === 0) return 'None is set up; tell the user.'
  const ids = [...new Set([...search(templates, id), ...templates])].slice(0, 10).map(template => template.id)
  const more = templates.length > ids.length ? ', or search with list_subagent_templates' : ''
  return `Use one of ${JSON.stringify(ids)}${more}.`
}

function describe(template: ListedTemplate): string {
  const { id, description, model, allowedModels, pool, permission, problem, notes = [] } = template
  const facts = [
    model,
    pool && `pool ${pool}`,
    permission,
    allowedModels && `model may be ${allowedModels.join(' or ') || 'none'}`,
  ]
    .filter(Boolean)
    .join(', ')
  const line = `- ${id}${facts && ` (${facts})`}: ${oneLine(description, 400)}`
  if (problem) return `${line} [Cannot be used: ${problem}]`
  return notes.length > 0 ? `${line} [${showNotes(notes)}]` : line
}

export function list({ templates, problems }: Catalogue, query = ''): string {
  const found = search(templates, query)
  const lines = found.slice(0, PAGE).map(describe)
  if (found.length === 0) lines.push(`No template matches. ${suggest(templates, '')}`)
  if (found.length > PAGE) lines.push(`${found.length - PAGE} more are not shown. Narrow the list with query.`)
  const isAbout = ({ location }: { location: string }): boolean =>
    location.toLowerCase().includes(query.trim().toLowerCase())
  const faults = problems.filter(isAbout)
  lines.push(...faults.slice(0, PROBLEMS).map(fault => `Problem in ${fault.location}: ${oneLine(fault.message, 300)}`))
  if (faults.length > PROBLEMS) lines.push(`${faults.length - PROBLEMS} more problems are not shown.`)
  return lines.join('\n')
}
