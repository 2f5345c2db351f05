export interface DiffLine {
  kind: 'added' | 'removed' | 'same' | 'remark'
  text: string
}

const KINDS: Record<string, DiffLine['kind']> = { '+': 'added', '-': 'removed', ' ': 'same' }

/** Header lines that only repeat the file's name, or give its hashes. */
const REDUNDANT = /^(diff|index|---|\+\+\+) /

/** The lines of a unified diff that are worth showing. */
export function diffLines(diff: string): DiffLine[] {
  let inHeader = true
  return diff.split('\n').flatMap(text => {
    if (/^(diff|@@) /.test(text)) inHeader = text.startsWith('diff')
    return inHeader && REDUNDANT.test(text) ? [] : { kind: KINDS[text.charAt(0)] ?? 'remark', text }
  })
}
