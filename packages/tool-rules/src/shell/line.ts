// Takes a Bash command line apart into everything that a rule must judge. Import it lazily: the parser is large.
import { resolve } from 'node:path'
import { type Command, forEachChild, parse, type Redirect, type SyntaxNode } from 'unbash'
import { inputOf, literal, outputOf, type Word, wordOf, wordsOf } from './words.ts'
import { innerOf } from './wrappers.ts'

const MAX_LENGTH = 100_000
const MAX_DEPTH = 8
const MAX_STEPS = 2000
const MAX_FOLDERS = 16

/** These can set a variable, redefine a command or run text as code, with no command that a pattern could see. */
const OPAQUE = /^(?:Arithmetic(?:Command|Expansion|For)|Coproc|For|Function|Select|TestCommand)$/

/** These settings change how a program reports, and not which code it runs. */
const PLAIN_SETTING = /^(?:CI|FORCE_COLOR|LANG|LC_ALL|NODE_ENV|NO_COLOR|PYTHONUNBUFFERED|RUST_BACKTRACE|TZ)=[\w.-]*$/

/** Each folder in which the shell may be. Undefined if that is known only when the line runs. */
export type Folders = readonly string[] | undefined

export interface CommandStep {
  kind: 'command'
  /** The command as it is written, and then without each wrapper that changes nothing. */
  forms: Word[][]
  /** Another command runs it, such as `sudo` or `sh -c`. */
  isNested: boolean
  hasInput: boolean
  folders: Folders
  /** If it is a `cd`, where that leads. */
  destination?: { folders: Folders }
}

export type Step =
  | CommandStep
  | { kind: 'redirect'; does: 'read' | 'write'; file: Word; folders: Folders }
  /** A whole line, or what no pattern can allow. */
  | { kind: 'line' | 'syntax'; text: string; hint?: string }

interface Context {
  source: string
  depth: number
  isNested: boolean
  inLoop?: boolean
  input?: Word
}

function union(a: Folders, b: Folders): Folders {
  const both = a && b && [...new Set([...a, ...b])]
  return both && both.length <= MAX_FOLDERS ? both : undefined
}

/** `cd` takes `..` from the path as it is written, and not from where a link led. */
function destinationOf(folders: Folders, args: readonly Word[]): Folders {
  const target = args.length === 1 && !/^[-~]/.test(args[0]?.text ?? '') ? args[0]?.value : undefined
  if (target === undefined || target.startsWith('-')) return undefined
  return (target.startsWith('/') ? ['/'] : folders)?.map(folder => resolve(folder, target))
}

function reachesFile({ operator, target }: Redirect): boolean {
  const value = (target && wordOf(target).value) ?? ''
  return !(operator.endsWith('&') && /^(?:\d+|-)$/.test(value)) && value !== '/dev/null'
}

/** How to do without a piece of syntax that no pattern can allow. Undefined for any other. */
function hintOnOpaque(node: SyntaxNode): string | undefined {
  if ('descriptor' in node && node.descriptor?.type === 'FileDescriptorVariable') return 'Leave the redirection out.'
  if (node.type === 'Redirect' && reachesFile(node)) {
    return 'No pattern allows a redirection to or from a file. Use a pipe, or a tool for files.'
  }
  // `"git diff"` names another program, but reads like `git diff` once its quotes are gone.
  if (node.type === 'Command' && /^[^/].*\s/s.test((node.name && wordOf(node.name).value) ?? '')) {
    return "Write the program's name apart from its arguments."
  }
  const computes = node.type === 'ParameterExpansion' && Boolean(node.operation ?? node.index ?? node.prefix)
  return computes || OPAQUE.test(node.type) ? 'Write each command out, without loops or computed values.' : undefined
}

class LineReader {
  readonly steps: Step[] = []
  #folders: Folders

  constructor(folder: string) {
    this.#folders = [folder]
  }

  read(context: Context): void {
    this.steps.push({ kind: 'line', text: context.source.trim() })
    this.#visit(parse(context.source), context)
  }

  #visit(node: SyntaxNode, context: Context): void {
    if (node.type === 'Script' && node.errors?.[0]) throw new Error(node.errors[0].message)
    if ('script' in node && !node.script) throw new Error('a substitution cannot be read')
    const hint = hintOnOpaque(node)
    if (hint) this.steps.push({ kind: 'syntax', text: context.source.slice(node.pos, node.end), hint })
    if (node.type === 'Redirect' && node.target && reachesFile(node)) {
      const does = node.operator.includes('>') ? 'write' : 'read'
      this.steps.push({ kind: 'redirect', does, file: wordOf(node.target), folders: this.#folders })
    }
    if (node.type === 'Pipeline') return this.#visitPipeline(node.commands, context)
    if (node.type === 'AndOr' && !node.operators.includes('||')) return this.#visitChain(node.commands, context)

    const before = this.#folders
    const inLoop = context.inLoop || node.type === 'While'
    const input = node.type === 'Redirected' ? inputOf(node.redirects, context.input) : context.input
    forEachChild(node, child => this.#visit(child, { ...context, inLoop, input }))
    if (node.type === 'Subshell' || 'script' in node) this.#folders = before
    if (node.type === 'Command') this.#addCommand(node, context)
  }

  #visitPipeline(nodes: readonly SyntaxNode[], context: Context): void {
    nodes.forEach((node, at) => {
      const source = nodes[at - 1]
      this.#visit(node, source ? { ...context, input: outputOf(source) } : context)
    })
  }

  /** After `cd src &&` the shell is surely in `src`. After `cd src;` it may not be. */
  #visitChain(nodes: readonly SyntaxNode[], context: Context): void {
    let visited = this.#folders
    for (const node of nodes) {
      this.#visit(node, context)
      visited = union(visited, this.#folders)
      const step = this.steps.at(-1)
      const isCd = node.type === 'Command' && node.name?.value === 'cd'
      if (isCd && step?.kind === 'command' && step.destination) this.#folders = step.destination.folders
    }
    this.#folders = visited
  }

  #addCommand(node: Command, outer: Context): void {
    const context = { ...outer, input: inputOf(node.redirects, outer.input) }
    const words = wordsOf(node)
    const settings = node.prefix.flatMap(each => (each.type === 'Assignment' ? [literal(each.text)] : []))
    if (settings.length === 0) return this.#addForms([], words, context)
    const written = [...settings, ...words]
    if (settings.every(({ text }) => PLAIN_SETTING.test(text))) return this.#addForms([written], words, context)
    this.#addStep([written], context)
    this.#addForms([], words, { ...context, isNested: true })
  }

  #addForms(outer: Word[][], words: Word[], context: Context): void {
    if (context.depth > MAX_DEPTH) throw new Error('it nests too many shells and wrappers')
    const forms = [...outer, words]
    const { commands = [], scripts = [], isTransparent } = innerOf(words, context.input)
    const deeper = { ...context, depth: context.depth + 1 }
    if (isTransparent && commands[0]?.length) return this.#addForms(forms, commands[0], deeper)
    this.#addStep(forms, context)
    for (const command of commands) this.#addForms([], command, { ...deeper, isNested: true })
    for (const script of scripts) {
      // A shell that reads its script from its input leaves none of that for the script's commands.
      const nested = { ...deeper, isNested: true, input: script === context.input ? undefined : context.input }
      if (script.value === undefined) this.#addStep([[{ text: script.text }]], nested)
      else this.read({ ...nested, source: script.value })
    }
  }

  #addStep(forms: Word[][], { isNested, inLoop, input }: Context): void {
    if (this.steps.length > MAX_STEPS) throw new Error(`it has over ${MAX_STEPS} commands`)
    const step: CommandStep = { kind: 'command', forms, isNested, hasInput: Boolean(input), folders: this.#folders }
    const [program, ...args] = forms.at(-1) ?? []
    if (program?.value === 'cd' || program?.value === 'pushd') {
      step.destination = { folders: inLoop ? undefined : destinationOf(this.#folders, args) }
      this.#folders = union(this.#folders, step.destination.folders)
    }
    this.steps.push(step)
  }
}

/** `folder` is where the line starts. Throws on a line that cannot be parsed. */
export function stepsOf(line: string, folder: string): Step[] {
  if (line.length > MAX_LENGTH) throw new Error(`it is over the limit of ${MAX_LENGTH} characters`)
  const reader = new LineReader(folder)
  reader.read({ source: line, depth: 0, isNested: false })
  return reader.steps
}
