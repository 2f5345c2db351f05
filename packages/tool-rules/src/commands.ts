// Judges a command line: its commands by the rules on `bash`, and the files that they name by the rules on files.
import { resolve } from 'node:path'
import type { ToolRule } from '@dsh-subagent-suite/mapping-store'
import { exists, isFolder, leadsInside, pathsOf, pathSubjects, withContents, withoutLinks } from './paths.ts'
import { ALLOWED, type Form, judge, judgeThrough, restricts, strictest, type Subject, type Verdict } from './rules.ts'
import { type CommandStep, type Folders, type Step, stepsOf } from './shell/line.ts'
import { type Use, useOf } from './shell/programs.ts'
import { literal, type Word } from './shell/words.ts'

/** What a child's calls are judged by. */
export interface Scope {
  rules: readonly ToolRule[]
  /** The child's folder. */
  root: string
  cwd: string
  /** Whether its filter leaves it the `read` tool. */
  mayRead: boolean
}

/** How many paths one line may have looked up, so that a long line is refused quickly. */
const MAX_LOOKUPS = 10_000

interface LineScope extends Scope {
  /** Counts paths that were looked up, and throws past the limit. */
  count(this: void, paths: readonly string[] | undefined): void
}

type Access = Pick<Use, 'does' | 'files' | 'depth'> & { folders: Folders }

function formOf(words: readonly Word[]): Form {
  // A program such as `"$HOME/bin/tool"` is known well enough by its name.
  const values = words.map(({ text, value, basename }, at) =>
    at === 0 && basename ? (value ?? text.replaceAll('"', '').replaceAll(/\s/g, '_')) : value,
  )
  const at = values.indexOf(undefined)
  return { text: (at < 0 ? values : values.slice(0, at)).join(' '), unknown: words[at]?.text }
}

const textOf = (words: readonly Word[]): string => words.map(({ text }) => text).join(' ')

/** A ban also sees the command without its program's folder. */
function aliasOf([program, ...args]: readonly Word[]): Subject[] {
  if (!program) return []
  const words = [program.basename ? literal(program.basename) : program, ...args]
  return [{ kind: 'alias', text: textOf(words), forms: [formOf(words)] }]
}

/** The paths that one word reaches. A file that is read must exist, since the word could also be an option's value. */
async function reachedBy({ count }: LineScope, file: Word, { does, folders }: Access): Promise<string[] | undefined> {
  if (file.text.startsWith('<(') || /^\/dev\/(?:null|std\w+)$/.test(file.value ?? '')) return []
  const paths = await pathsOf(file, folders)
  count(paths)
  if (!paths || does === 'write') return paths
  const found = await Promise.all(paths.map(exists))
  return paths.filter((_, at) => found[at])
}

async function fileSubjects(scope: LineScope, access: Access): Promise<Subject[]> {
  const { root, count } = scope
  const subjects: Subject[] = []
  for (const file of access.files) {
    const reached = await reachedBy(scope, file, access)
    const paths = reached && (await withContents(reached, access.depth))
    if (!paths) return [...subjects, { kind: 'unknown-path', text: file.text }]
    count(paths)
    for (const path of paths) if (!(await isFolder(path))) subjects.push(...(await pathSubjects(root, root, path)))
  }
  return subjects
}

async function judgeFiles(scope: LineScope, access: Access): Promise<Verdict> {
  const tools = access.does === 'write' ? ['write', 'edit'] : access.does === 'read' ? ['read'] : []
  if (!tools.some(tool => restricts(scope.rules, tool))) return ALLOWED
  const subjects = await fileSubjects(scope, access)
  return strictest(tools.map(tool => judgeThrough('bash', scope.rules, tool, subjects)))
}

async function allInside({ root }: Scope, paths: readonly string[] | undefined): Promise<boolean> {
  return paths !== undefined && (await Promise.all(paths.map(path => leadsInside(root, path)))).every(Boolean)
}

const OUTSIDE = 'It needs no rule only with a path that is written out and lies in your folder.'
const PLAINLY = 'It needs no rule only with common options that change nothing, and each argument written out.'

/** Whether a command needs no grant, and if it nearly does, what keeps it from that. */
async function harmlessness(
  scope: LineScope,
  step: CommandStep,
  use: Use,
): Promise<{ isHarmless?: true; hint?: string }> {
  const program = step.forms.at(-1)?.[0]?.text ?? ''
  if (program === 'cd') {
    return (await allInside(scope, step.destination?.folders)) ? { isHarmless: true } : { hint: OUTSIDE }
  }
  if (/^\w+=/.test(program)) return { hint: 'A variable that is set is part of the command. Leave it out.' }
  if (!use.isHarmless) return use.couldBeHarmless ? { hint: PLAINLY } : {}
  const access = { ...use, folders: step.folders }
  for (const file of use.files) {
    if (!scope.mayRead) return { hint: 'You may not read files.' }
    if (!(await allInside(scope, await reachedBy(scope, file, access)))) return { hint: OUTSIDE }
  }
  const subjects = restricts(scope.rules, 'read') ? await fileSubjects(scope, access) : []
  if (judge(scope.rules, 'read', subjects).effect === 'allow') return { isHarmless: true }
  return { hint: 'It could show files that are kept from you. Use the glob or grep tool, which leaves them out.' }
}

async function judgeStep(scope: LineScope, step: Step): Promise<Verdict> {
  const { rules } = scope
  if (step.kind === 'redirect') return judgeFiles(scope, { ...step, files: [step.file], depth: 0 })
  if (step.kind !== 'command') return judge(rules, 'bash', [step])
  const use = useOf(step.forms.at(-1) ?? [], step.hasInput)
  const aliases = step.forms.flatMap(aliasOf)
  const command = { kind: 'command', text: textOf(step.forms[0] ?? []), forms: step.forms.map(formOf) } as const
  let verdict = judge(rules, 'bash', step.isNested ? aliases : [command, ...aliases])
  // The disk is asked only about a command that no rule grants.
  if (verdict.subject === command) {
    verdict = judge(rules, 'bash', [{ ...command, ...(await harmlessness(scope, step, use)) }, ...aliases])
  }
  return strictest([await judgeFiles(scope, { ...use, folders: step.folders }), verdict])
}

/** `workdir` is the argument of that name, which counts as a `cd`. Throws on a line that cannot be parsed. */
export async function judgeLine(scope: Scope, line: string, workdir?: string): Promise<Verdict> {
  const folder = await withoutLinks(resolve(scope.cwd, workdir ?? ''))
  const verdicts: Verdict[] = []
  if (workdir && !(await leadsInside(scope.root, folder))) {
    const text = `cd ${workdir}`
    verdicts.push(judge(scope.rules, 'bash', [{ kind: 'command', text, forms: [{ text }], hint: OUTSIDE }]))
  }
  let lookups = 0
  const count: LineScope['count'] = paths => {
    lookups += paths?.length ?? 0
    if (lookups > MAX_LOOKUPS) throw new Error('it names too many files')
  }
  for (const step of stepsOf(line, folder)) {
    const verdict = await judgeStep({ ...scope, count }, step)
    if (verdict.effect === 'deny') return verdict
    verdicts.push(verdict)
  }
  return strictest(verdicts)
}
