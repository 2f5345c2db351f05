// Matches a regular expression in time linear in the text, by following every path through it at once (Thompson's
// construction). JavaScript's own engine tries one path after another, which can take exponential time.
import { type AST, RegExpParser } from '@eslint-community/regexpp'

/** A counted repetition is unrolled, so `(a{1000}){1000}` would take a million states. */
const MAX_NODES = 100_000

/** The expression has a back-reference, which no automaton can match, or is too large. */
export class NoAutomaton extends Error {}

/** The characters being matched, and the positions at which each lookaround matches them. */
interface Input {
  chars: string[]
  lookarounds: Map<State, Uint8Array>
}

/** Goes on to all of `next`: over one character that `reads` accepts, or else in place, if `holds` allows. */
interface State {
  next: State[]
  reads?: RegExp
  holds?(input: Input, position: number): boolean
  /** Stands for the step that last visited this state, so that no step visits it twice. */
  lastStep?: object
}

const ACCEPT: State = { next: [] }

/** Marks each position at which a match ends, wherever it began. */
function scan(start: State, input: Input, backward: boolean): Uint8Array {
  const { chars } = input
  const ends = new Uint8Array(chars.length + 1)
  let pending: State[] = []
  for (let step = 0; step <= chars.length; step++) {
    const position = backward ? chars.length - step : step
    const char = chars[backward ? position - 1 : position]
    const advanced: State[] = []
    for (let state: State | undefined = start; state; state = pending.pop()) {
      if (state === ACCEPT) ends[position] = 1
      if (state.lastStep === advanced) continue
      state.lastStep = advanced
      const passes = state.reads
        ? char !== undefined && state.reads.test(char)
        : state.holds?.(input, position) !== false
      if (passes) for (const next of state.next) (state.reads ? advanced : pending).push(next)
    }
    pending = advanced
  }
  return ends
}

/** `^`, `$`, `\b` and `\B` look only at the two neighbouring characters. */
function boundary(sticky: RegExp): State['holds'] {
  return ({ chars }, position) => {
    const before = chars[position - 1] ?? ''
    sticky.lastIndex = before.length
    return sticky.test(before + (chars[position] ?? ''))
  }
}

/** One scan answers for every position. A lookahead's runs backward, so it ends where the lookahead begins. */
function lookaround(start: State, { kind, negate }: AST.LookaroundAssertion): State['holds'] {
  return (input, position) => {
    const matches = input.lookarounds.get(start) ?? scan(start, input, kind === 'lookahead')
    input.lookarounds.set(start, matches)
    return (matches[position] === 1) !== negate
  }
}

function build(pattern: AST.Pattern, flags: string): State {
  let nodes = 0

  function choice(alternatives: AST.Alternative[], next: State, backward: boolean): State {
    const sequence = ({ elements }: AST.Alternative): State =>
      (backward ? elements : elements.toReversed()).reduce((rest, node) => element(node, rest, backward), next)
    return { next: alternatives.map(sequence) }
  }

  function repetition({ min, max, element: body }: AST.Quantifier, next: State, backward: boolean): State {
    let state: State = { next: [next] }
    if (max === Infinity) state.next.push(element(body, state, backward))
    else for (let count = min; count < max; count++) state = { next: [next, element(body, state, backward)] }
    for (let count = 0; count < min; count++) state = element(body, state, backward)
    return state
  }

  /** The state from which `node` is matched, and then `next`. */
  function element(node: AST.Element, next: State, backward: boolean): State {
    if (++nodes > MAX_NODES || node.type === 'Backreference') throw new NoAutomaton()
    if (node.type === 'Group' || node.type === 'CapturingGroup') return choice(node.alternatives, next, backward)
    if (node.type === 'Quantifier') return repetition(node, next, backward)
    if (node.type !== 'Assertion') return { next: [next], reads: new RegExp(node.raw, flags) }
    if (!('alternatives' in node)) return { next: [next], holds: boundary(new RegExp(node.raw, `${flags}y`)) }
    return { next: [next], holds: lookaround(choice(node.alternatives, ACCEPT, node.kind === 'lookahead'), node) }
  }

  return choice(pattern.alternatives, ACCEPT, false)
}

/** Gives what `regExp.test` gives. */
export function automatonOf({ source, flags, unicode }: RegExp): (text: string) => boolean {
  const pattern = new RegExpParser({ ecmaVersion: 2024 }).parsePattern(source, 0, source.length, { unicode })
  const start = build(pattern, flags)
  return text =>
    scan(start, { chars: unicode ? Array.from(text) : text.split(''), lookarounds: new Map() }, false).includes(1)
}
