// Programs that run another command, and where in their arguments that command is.
import { literal, sentenceOf, type Word } from './words.ts'

interface Wrapper {
  /** Its options that stand alone. */
  flags?: RegExp
  /** Its options whose value is the next word. */
  valued?: RegExp
  /** How many words come between its options and the command. */
  operands?: number
  /** It changes nothing of what the command may do, so a grant of the command covers it. */
  isTransparent?: true
}

const WRAPPERS = new Map<string, Wrapper>(
  Object.entries({
    builtin: { isTransparent: true },
    command: { flags: /^-p$/, isTransparent: true },
    nice: { flags: /^(?:-n?|--adjustment=)-?\d+$/, valued: /^-n$/, isTransparent: true },
    nohup: { isTransparent: true },
    stdbuf: { flags: /^-[ioe]\w+$/, valued: /^-[ioe]$/, isTransparent: true },
    time: { flags: /^-[pv]$/, isTransparent: true },
    timeout: {
      flags: /^(?:-v|-[ks]\w+|--(?:foreground|preserve-status|verbose|(?:kill-after|signal)=.+))$/,
      valued: /^(?:-[ks]|--kill-after|--signal)$/,
      operands: 1,
      isTransparent: true,
    },
    xargs: {
      flags: /^(?:-[0rtx]+|-[0rtx]*[nLP]\d+|-[Id].+|--(?:null|no-run-if-empty|max-(?:args|procs)=\d+))$/s,
      valued: /^-[nLPId]$/,
      isTransparent: true,
    },
    doas: { flags: /^-n$/, valued: /^-u$/ },
    env: { flags: /^(?:-i?|\w+=.*)$/s, valued: /^-[uC]$/ },
    exec: { flags: /^-[cl]+$/, valued: /^-a$/ },
    flock: { flags: /^-[nsx]+$/, valued: /^-w$/, operands: 1 },
    ionice: { flags: /^-[cn]\d$/, valued: /^-[cn]$/ },
    setsid: { flags: /^-[cfw]+$/ },
    sudo: { flags: /^(?:-[EHnS]+|\w+=.*)$/s, valued: /^-[ug]$/ },
    watch: { flags: /^-(?:[bcdegt]+|n[\d.]+)$/, valued: /^-n$/ },
  } satisfies Record<string, Wrapper>),
)

/** How many words of a wrapper with an option that is not known here may come before its command. */
const MAX_WRAPPER_WORDS = 16

export interface Inner {
  /** Commands, as words. */
  commands?: Word[][]
  /** Text that a shell parses. */
  scripts?: Word[]
  isTransparent?: boolean
}

/** Where the command starts. Undefined after an option that is not known here. */
function startIn(args: readonly Word[], { flags, valued, operands = 0 }: Wrapper): number | undefined {
  for (let at = 0; ; at++) {
    const arg = args[at]?.value ?? args[at]?.text ?? ''
    if (valued?.test(arg)) at++
    else if (arg === '--') return at + 1 + operands
    else if (!flags?.test(arg)) return arg.startsWith('-') ? undefined : at + operands
  }
}

/** `xargs` and `find -exec` put text of their own in place of a mark. */
const filledIn = (words: readonly Word[], mark: string | undefined): Word[] =>
  words.map(word => (mark && word.value?.includes(mark) ? { text: word.text, isQuoted: true } : word))

function commandOfXargs(options: readonly Word[], command: readonly Word[]): Word[] {
  const at = options.findLastIndex(({ value }) => value?.startsWith('-I'))
  const mark = options[at] && (options[at].value?.slice(2) || options[at + 1]?.value)
  const added: Word = { text: 'what xargs adds', isQuoted: true }
  return [...filledIn(command.length > 0 ? command : [literal('echo')], mark), added]
}

function commandsOfFind(args: readonly Word[]): Word[][] {
  const commands: Word[][] = []
  let open: Word[] | undefined
  for (const word of filledIn(args, '{}')) {
    if (word.value === ';' || word.value === '+') open = undefined
    else if (open) open.push(word)
    else if (/^-(?:exec|ok)(?:dir)?$/.test(word.value ?? '')) commands.push((open = []))
  }
  return commands
}

/** What a shell is given to run: after `-c`, on its input, or from `<(…)`. A script in a file is not followed. */
function scriptOfShell(args: readonly Word[], input: Word | undefined): Word | undefined {
  const start =
    startIn(args, { flags: /^[-+]./, valued: /^(?:[-+][a-zA-Z]*[oO]|--rcfile|--init-file)$/ }) ?? args.length
  const has = (option: RegExp): boolean => args.slice(0, start).some(({ value }) => option.test(value ?? ''))
  const operand = args[start]
  if (has(/^-[a-zA-Z]*c/) || operand?.text.startsWith('<(')) return operand
  return !operand || operand.value === '/dev/stdin' || has(/^-[a-zA-Z]*s/) ? input : undefined
}

/** `git -C folder push` is `git push`. */
const GIT: Wrapper = { flags: /^-/, valued: /^(?:-[Cc]|--(?:git-dir|work-tree|namespace))$/ }

/** What a command runs in turn. `input` is the text on its standard input. */
export function innerOf([program, ...args]: readonly Word[], input: Word | undefined): Inner {
  const name = program?.basename ?? ''
  if (name === 'eval') return { scripts: [sentenceOf(args)] }
  if (name === 'trap') return { scripts: args.slice(0, 1) }
  if (name === 'find') return { commands: commandsOfFind(args) }
  if (/^(?:(?:ba|da|k|z)?sh|source|\.)$/.test(name)) return { scripts: [scriptOfShell(args, input) ?? []].flat() }
  if (name === 'git') {
    const start = startIn(args, GIT)
    return start ? { commands: [[literal(name), ...args.slice(start)]] } : {}
  }
  const wrapper = WRAPPERS.get(name)
  if (!wrapper || (name === 'command' && /^-[vV]$/.test(args[0]?.value ?? ''))) return {}
  const start = startIn(args, wrapper)
  if (start === undefined) {
    const words = args.slice(0, MAX_WRAPPER_WORDS)
    // Any word may then begin the command, or be the whole of it, as after `env -S`.
    return {
      commands: words.map((_, at) => args.slice(at)),
      scripts: words.filter(({ value }) => value?.includes(' ')),
    }
  }
  const [own, rest] = [args.slice(0, start), args.slice(start)]
  if (name === 'watch') return { scripts: [sentenceOf(rest)] }
  if (rest[0]?.value === '-c') return { scripts: rest.slice(1, 2) }
  // A variable among its own words could hold another command.
  const isTransparent = wrapper.isTransparent && program?.value === name && sentenceOf(own).value !== undefined
  return { commands: [name === 'xargs' ? commandOfXargs(own, rest) : rest], isTransparent }
}
