// A tool call as the user must see it before allowing it: all of it, and nothing that can hide a part.

export interface Part {
  /** The argument's name. A command has none. */
  label?: string
  text: string
}

/** DSH builds its reason from these. */
const IN_REASON = ['justification', 'sandbox_permissions']

/** Control and format characters, but for tabs and line feeds. Some reorder or hide the text around them. */
const UNSEEN = /(?![\t\n])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu

export const revealed = (text: string): string =>
  text.replace(UNSEEN, char => `\\u{${char.codePointAt(0)?.toString(16)}}`)

function parsed(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch {
    return undefined
  }
}

export function partsOf(args: string, reason = ''): Part[] {
  const value = parsed(args)
  if (typeof value !== 'object' || value === null) return [{ text: revealed(args) }]
  return Object.entries(value)
    .map(([name, each]) => ({ name, text: typeof each === 'string' ? each : JSON.stringify(each, undefined, 2) }))
    .filter(({ name, text }) => !(IN_REASON.includes(name) && reason.includes(text)))
    .toSorted((a, b) => Number(b.name === 'command') - Number(a.name === 'command'))
    .map(({ name, text }) => ({ label: name === 'command' ? undefined : revealed(name), text: revealed(text) }))
}
