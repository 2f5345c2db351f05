// Wildcard matching in time that grows only with pattern times text. A regular expression could backtrack for long.

/** In a path, `*` and `?` stop at a slash, `**` does not, and `**` before a slash may be no folder at all. */
type Syntax = 'text' | 'path'

const tokensOf = (pattern: string, syntax: Syntax): string[] =>
  (pattern.match(/\*\*|./gsu) ?? []).map(token => (syntax === 'text' && token === '*' ? '**' : token))

/** How far into the pattern the text can reach. Empty if no text that starts so can match. */
function positionsAfter(tokens: readonly string[], text: string, syntax: Syntax): Set<number> {
  /** Adds the positions that follow wherever a wildcard matches nothing. A Set's loop visits what is added to it. */
  const entered = (positions: Set<number>): Set<number> => {
    for (const at of positions) {
      if (tokens[at]?.startsWith('*')) positions.add(at + 1)
      const isFolders = syntax === 'path' && tokens[at] === '**' && tokens[at + 1] === '/'
      if (isFolders && (tokens[at - 1] ?? '/') === '/') positions.add(at + 2)
    }
    return positions
  }
  let positions = entered(new Set([0]))
  for (const char of text) {
    const [stayed, advanced] = [new Set<number>(), new Set<number>()]
    const isWild = syntax === 'text' || char !== '/'
    for (const at of positions) {
      const token = tokens[at]
      if (token === '**' || (token === '*' && isWild)) stayed.add(at)
      else if (token !== char && !(token === '?' && isWild)) continue
      advanced.add(at + 1)
    }
    positions = new Set([...stayed, ...entered(advanced)])
    if (positions.size === 0) break
  }
  return positions
}

export function matchesWildcard(pattern: string, text: string, syntax: Syntax = 'text'): boolean {
  const tokens = tokensOf(pattern, syntax)
  return positionsAfter(tokens, text, syntax).has(tokens.length)
}

/** Whether some text that starts so would match. */
export const mayMatchWildcard = (pattern: string, start: string): boolean =>
  positionsAfter(tokensOf(pattern, 'text'), start, 'text').size > 0
