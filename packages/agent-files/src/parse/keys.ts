// The frontmatter keys of every Markdown format.

const SPELLINGS = {
  name: [],
  description: [],
  model: [],
  effort: ['reasoningEffort'],
  variant: [],
  maxTurns: ['steps', 'maxSteps'],
  maxMinutes: ['timeoutMins'],
  mode: [],
  disable: ['disabled'],
  tools: [],
  allowedTools: [],
  disallowedTools: [],
  permission: [],
  permissions: [],
  permissionMode: [],
  isolation: [],
  hooks: [],
  mcpServers: [],
  skills: [],
  memory: [],
  readonly: [],
  agents: [],
  disableModelInvocation: [],
  infer: [],
  kind: [],
} as const

/** A key that we act on. */
export type Field = keyof typeof SPELLINGS

/** Only Copilot's or Gemini's module acts on these, and it takes them out of the document. Elsewhere they are ignored. */
export const OF_ONE_FORMAT: Field[] = ['agents', 'disableModelInvocation', 'infer', 'kind']

/** Drops case, spaces, dashes and underscores, which people vary freely. */
export const plain = (name: string): string => name.toLowerCase().replaceAll(/[ _-]/g, '')

const FIELDS = new Map(
  Object.entries(SPELLINGS).flatMap(([field, others]) => [field, ...others].map(key => [plain(key), field as Field])),
)

export const fieldOf = (key: string): Field | undefined => FIELDS.get(plain(key))

export const limitsAccess = (key: string): boolean => /tools$|^permission|^readonly$/i.test(fieldOf(key) ?? '')

const DECORATIONS =
  'argumenthint author category color colour displayname emoji hidden icon license metadata tags title userinvocable userinvokable version vibe'.split(
    ' ',
  )

/** Such a key changes nothing that an agent does, so nobody needs to hear that it is ignored. */
export const isDecoration = (key: string): boolean => DECORATIONS.includes(plain(key))
