const MAX_NAMES = 20

/** Names as a note shows them to the model. */
export function nameList(children: readonly { name: string }[]): string {
  const more = children.length > MAX_NAMES ? ` and ${children.length - MAX_NAMES} more` : ''
  return JSON.stringify(children.slice(0, MAX_NAMES).map(({ name }) => name)) + more
}
