// Turns published type declarations into lines, one for each thing that a program can depend on.
import type { Directive, Span, Statement } from 'oxc-parser'
import { parse } from '../parse.ts'

export interface Declaration {
  /** An addition to another module's interface has none. It is public without being exported. */
  name?: string
  lines: string[]
}

/** The bundler adds `$1` to a name that two packages use. */
const plain = (text: string): string => text.replace(/\$\d+/g, '').replace(/\s+/g, ' ').trim()

/** What one file declares, but for whatever is marked `@internal`. */
export function declarationsIn(source: string): Declaration[] {
  const { program, comments } = parse('types.d.ts', source)
  const code = comments.reduce(
    (text, { start, end }) => text.slice(0, start) + ' '.repeat(end - start) + text.slice(end),
    source,
  )
  const textOf = ({ start, end }: Span): string =>
    plain(code.slice(start, end))
      .replace(/^declare /, '')
      .replace(/;$/, '')
  const marks = comments.filter(({ value }) => /^[\s*]*@internal/.test(value))
  const isPublic = ({ start }: Span): boolean =>
    !marks.some(({ end }) => end <= start && !code.slice(end, start).trim())

  function read(node: Statement | Directive): Declaration[] {
    if (!isPublic(node)) return []
    switch (node.type) {
      case 'ExportNamedDeclaration':
        return node.declaration ? read(node.declaration) : []
      case 'TSModuleDeclaration':
        return (node.body?.body ?? []).flatMap(read).map(({ lines }) => ({ lines }))
      case 'TSInterfaceDeclaration':
      case 'ClassDeclaration': {
        const head = textOf({ start: node.start, end: node.body.start }).replace(/^interface /, '')
        const members = node.body.body.filter(isPublic).map(textOf)
        const lines = members.filter(text => !/^(private |#)/.test(text)).map(text => `${head} { ${text} }`)
        return [{ name: plain(node.id?.name ?? ''), lines: lines.length > 0 ? lines : [`${head} {}`] }]
      }
      case 'TSTypeAliasDeclaration':
      case 'TSDeclareFunction':
        return [{ name: plain(node.id?.name ?? ''), lines: [textOf(node)] }]
      case 'VariableDeclaration':
        return node.declarations.map(each => ({
          name: 'name' in each.id ? plain(each.id.name) : '',
          lines: [`${node.kind} ${textOf(each)}`],
        }))
      default:
        return []
    }
  }
  return program.body.flatMap(read)
}

/** Each export of a file, by the name that a program imports and the name of its declaration. */
export const exportsIn = (source: string): { name: string; declared: string }[] =>
  parse('types.d.ts', source)
    .module.staticExports.flatMap(({ entries }) => entries)
    .flatMap(({ exportName: { name }, localName }) => (name ? { name, declared: plain(localName.name ?? name) } : []))

/** The lines of the declarations with these names, and of those that they mention. No program can reach the others. */
export function linesReachedFrom(names: readonly string[], declarations: readonly Declaration[]): string[] {
  const reached = new Set([undefined, ...names])
  const lines: string[] = []
  // A set's iterator also gives what is added along the way.
  for (const name of reached) {
    for (const line of declarations.filter(each => each.name === name).flatMap(each => each.lines)) {
      lines.push(line)
      for (const word of line.match(/\b[A-Z]\w*|(?<=typeof )\w+/g) ?? []) reached.add(word)
    }
  }
  return lines
}
