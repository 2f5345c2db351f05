// What well-known programs do with files. The harmless ones extend the list in Claude Code's documentation.
import { literal, sentenceOf, type Word } from './words.ts'

interface Program {
  /** What it does with the files that it is given. */
  does?: Use['does']
  /** It is harmless with these options alone: none of them writes, runs a program, or takes a path. */
  safe?: RegExp
  /** Its arguments, joined by spaces, must also be written out and have this form. */
  shape?: RegExp
  /** Its options whose value is the next word, and is no path. */
  valued?: RegExp
  /** Its first operand is a pattern or a script, unless an option gave that. */
  takesScript?: true
  /** The options with which it goes into folders, or `true` if it always does. */
  descends?: RegExp | true
  /** `--` does not end its options. */
  ignoresDashes?: true
}

const ANY = /^/
const READER: Program = { does: 'read' }
const SCRIPTED: Program = { does: 'read', takesScript: true }
const HEAD: Program = { does: 'read', safe: /^(?:-[qv]*[cn]?[+-]?\d*|--(?:lines|bytes)=.+)$/, valued: /^-[cn]$/ }
const GREP: Program = {
  ...SCRIPTED,
  safe: /^(?:-[EFGHILPZabchilnoqrsvwxz]*(?:[ABCm]?\d*|e)|--(?:colou?r|include|exclude|exclude-dir)(?:=.*)?|--line-buffered)$/,
  valued: /^(?:-[ABCme]|--include|--exclude|--exclude-dir)$/,
  descends: /^(?:-[a-zA-Z]*[rRd]|--(?:rec|der|dir))/,
}
/** Other tests, such as `-v` and `-eq`, can run text as code. */
const TEST: Program = { does: 'list', safe: ANY, shape: /^(?:! )?-[defs] \S+(?: \])?$/ }

const PROGRAMS = new Map<string, Program>(
  Object.entries({
    ...Object.fromEntries(['echo', 'false', 'pwd', 'tr', 'true', 'which'].map(name => [name, { safe: ANY }])),
    ...Object.fromEntries(['base64', 'less', 'more', 'nl', 'od', 'strings', 'tac', 'xxd'].map(name => [name, READER])),
    '[': TEST,
    awk: { ...SCRIPTED, valued: /^-[Fv]$/ },
    cat: { does: 'read', safe: /^-[AbeEnstTuv]+$/ },
    command: { safe: ANY, shape: /^-v [\w.-]+$/ },
    cut: { does: 'read', safe: /^-[bcdfs]/, valued: /^-[bcdf]$/ },
    diff: { does: 'read', safe: /^-(?:[bBiqruw]+|U\d*)$/, descends: true },
    du: { does: 'list', safe: /^-(?:[achkms]+|d\d*)$/, descends: true },
    egrep: GREP,
    fgrep: GREP,
    find: {
      does: 'list',
      safe: /^-(?:i?(?:name|path|regex)|type|(?:max|min)depth|size|mtime|mmin|empty|not|a|and|o|or|prune|print0?)$/,
      valued: /^-(?:i?(?:name|path|regex)|type|(?:max|min)depth|size|mtime|mmin)$/,
      descends: true,
      ignoresDashes: true,
    },
    grep: GREP,
    head: HEAD,
    jq: SCRIPTED,
    ls: { does: 'list', safe: /^(?:-[1AFRSadhlprt]+|--color(?:=\w+)?)$/, descends: /^-\w*R/ },
    // `-v` and `%n` set a variable.
    printf: { safe: ANY, shape: /^(?!-)(?:[^%]|%[%ds])*$/ },
    rg: { ...SCRIPTED, valued: /^-[ABCmegt]$/, descends: true },
    sed: { ...SCRIPTED, valued: /^-e$/ },
    set: { safe: ANY, shape: /^(?:-[eux]+(?: |$))*(?:-[eux]*o pipefail|(?<=[eux]))$/ },
    sleep: { safe: ANY, shape: /^[\d.]+[ms]?$/ },
    sort: { does: 'read', safe: /^-(?:[Vbdfghnru]+|[kt].*)$/, valued: /^-[kt]$/ },
    stat: { does: 'list', safe: /^-[ct]$/, valued: /^-c$/ },
    tail: HEAD,
    tee: { does: 'write' },
    test: TEST,
    uniq: { does: 'read', safe: /^-[cdiu]+$/ },
    wc: { does: 'read', safe: /^-[Lclmw]+$/ },
  } satisfies Record<string, Program>),
)

export interface Use {
  /** `list` shows only the names of files. */
  does?: 'read' | 'list' | 'write'
  files: Word[]
  /** How far it goes into a folder among `files`. */
  depth: number
  /** It changes nothing, and sees no file but these. */
  isHarmless: boolean
  /** With other arguments it would be. */
  couldBeHarmless?: boolean
}

function split(args: readonly Word[], { valued, ignoresDashes }: Program): { options: string[]; operands: Word[] } {
  const options: string[] = []
  const operands: Word[] = []
  for (let at = 0, word = args[0]; word; word = args[++at]) {
    if (word.value === '--' && !ignoresDashes) return { options, operands: [...operands, ...args.slice(at + 1)] }
    // `--include=*.ts` is an option, though the shell could expand it.
    const text = word.value ?? word.glob ?? ''
    if (/^-./.test(text)) options.push(text)
    else operands.push(word)
    if (valued?.test(text) && args[at + 1]?.isQuoted) at++
  }
  return { options, operands }
}

/** `hasInput` says whether something is piped to the command. */
export function useOf([name, ...args]: readonly Word[], hasInput: boolean): Use {
  const basename = name?.basename ?? ''
  const program = PROGRAMS.get(basename)
  if (!program) return { files: [], depth: 0, isHarmless: false }
  const { does, safe, shape, takesScript, descends } = program
  const { options, operands } = split(args, program)
  const has = (option: RegExp): boolean => options.some(each => option.test(each))
  const couldBeHarmless = name?.value === basename && safe !== undefined
  const { value: written } = sentenceOf(args)
  const hasShape = !shape || (written !== undefined && shape.test(written))
  const isSafe = couldBeHarmless && hasShape && options.every(option => safe.test(option))
  if (!does)
    return { files: [], depth: 0, isHarmless: isSafe && args.every(({ isQuoted }) => isQuoted), couldBeHarmless }

  const dropsScript = takesScript && operands[0]?.isQuoted && !has(/^-[a-zA-Z]*[ef]|^--(?:reg|exp|file(?:=|$))/)
  const files = operands.slice(dropsScript ? 1 : 0)
  const goesDown = descends === true || (descends !== undefined && has(descends))
  const takesFolder = does === 'list' || (goesDown && !(basename === 'rg' && hasInput))
  // A word that is not known could be any option, and so could a file's name to `find` or `sort`.
  const isKnown = args.every(
    ({ value, glob }) => (value ?? (/^(?:find|sort|uniq)$/.test(basename) ? undefined : glob)) !== undefined,
  )
  return {
    does: basename === 'sed' && has(/^-[a-zA-Z]*i|^--in-place/) ? 'write' : does,
    files: files.length === 0 && takesFolder ? [literal('.')] : files,
    depth: goesDown ? Infinity : Number(does === 'list'),
    // `uniq` writes to its second operand.
    isHarmless: isSafe && isKnown && !(basename === 'uniq' && files.length > 1),
    couldBeHarmless,
  }
}
