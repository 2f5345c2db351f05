// What is known of a command's words before the shell runs it.
import type { Command, CommandArgument, Redirection, Statement, SyntaxNode, WordPart } from 'unbash'

export interface Word {
  /** As it was written. */
  text: string
  /** Undefined if the shell works it out only when the command runs. */
  value?: string
  /** Its pattern, if only `*` and `?` keep its value open. */
  glob?: string
  /** What follows its last slash, which can be known without the rest. */
  basename?: string
  /** Whatever its value is, the shell does not expand that to names of files. */
  isQuoted?: boolean
}

export const literal = (value: string): Word => ({
  text: value,
  value,
  basename: value.slice(value.lastIndexOf('/') + 1),
  isQuoted: true,
})

const joined = (pieces: (string | undefined)[], separator = ''): string | undefined =>
  pieces.includes(undefined) ? undefined : pieces.join(separator)

/** Several words as one text, as `eval` and `echo` make it. */
export const sentenceOf = (words: readonly Word[]): Word => ({
  text: words.map(({ text }) => text).join(' '),
  value: joined(
    words.map(({ value }) => value),
    ' ',
  ),
})

function valueOf(part: WordPart, isQuoted = false): string | undefined {
  if (part.type === 'Literal' || part.type === 'SingleQuoted') return part.value
  if (part.type === 'DoubleQuoted') return joined(part.parts.map(each => valueOf(each, true)))
  return part.type === 'CommandExpansion' && isQuoted ? documentIn(part.script?.commands ?? []) : undefined
}

/** The text of `"$(cat <<'END' … END)"`, which is how models write an argument of several lines. */
function documentIn([only, another]: readonly Statement[]): string | undefined {
  if (only?.command.type !== 'Command' || only.background || another) return undefined
  const { name, prefix, suffix, redirects } = only.command
  const isPlain = name?.text === 'cat' && prefix.length === 0 && suffix.length === 1 && suffix[0]?.type === 'HereDoc'
  return isPlain ? inputOf(redirects)?.value?.replace(/(?<!\n)\n+$/, '') : undefined
}

function globOf(part: WordPart): string | undefined {
  if (part.type === 'Glob') return part.kind === 'bracket' ? undefined : part.value
  const value = valueOf(part)
  return value === undefined || /[*?]/.test(value) ? undefined : value
}

export function wordOf(node: CommandArgument): Word {
  const { text } = node
  if (node.type === 'Assignment') return literal(text)
  const { parts } = node
  const value = parts ? joined(parts.map(part => valueOf(part))) : node.value
  if (value !== undefined) return { ...literal(value), text }
  const isQuoted = parts?.every(
    part => part.type === 'DoubleQuoted' || /^\$(?:\?|HOME|PWD)$/.test(part.text) || valueOf(part) !== undefined,
  )
  const pieces = parts?.flatMap((part): readonly WordPart[] => (part.type === 'DoubleQuoted' ? part.parts : [part]))
  const ending = pieces?.map(piece => valueOf(piece) ?? '\0').join('') ?? ''
  const basename = isQuoted ? /\/([^/\0]+)$/.exec(ending)?.[1] : undefined
  return { text, glob: parts && joined(parts.map(globOf)), basename, isQuoted }
}

export const wordsOf = ({ name, args }: Command): Word[] => [...(name ? [name] : []), ...args].map(wordOf)

const namesAnother = (descriptor: Redirection['descriptor']): boolean =>
  descriptor !== undefined && (descriptor.type !== 'FileDescriptor' || descriptor.value !== 0)

/** What the redirections feed to a command, or else what it inherits. The text of a file is not followed. */
export function inputOf(redirects: readonly Redirection[], inherited?: Word): Word | undefined {
  const last = redirects.findLast(({ operator, descriptor }) => operator.startsWith('<') && !namesAnother(descriptor))
  if (!last) return inherited
  if (last.type === 'HereString') return last.target && wordOf(last.target)
  if (last.type === 'Redirect') return last.target?.text.startsWith('<(') ? { text: last.target.text } : undefined
  const { text } = last.body
  if (!last.delimiter?.quoted && /[$`\\]/.test(text)) return { text }
  return { text, value: last.operator === '<<-' ? text.replaceAll(/^\t+/gm, '') : text }
}

/** What a command prints. That is known only for a plain `echo`, and for `cat` with a here-document. */
export function outputOf(node: SyntaxNode): Word {
  if (node.type !== 'Command') return { text: 'what the pipe carries' }
  const [program, ...args] = wordsOf(node)
  const text = `the output of ${program?.text}`
  if (program?.value === 'cat' && args.length === 0) return { text, value: inputOf(node.redirects)?.value }
  const { value } = sentenceOf(args)
  return program?.value === 'echo' && !/^-|\\/.test(value ?? '') ? { text, value } : { text }
}
