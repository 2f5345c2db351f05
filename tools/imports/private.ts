// Finds uses of DSH's insides outside `host/src/patches`.
import { type MemberExpression, type Node, Visitor } from 'oxc-parser'
import { parse } from '../parse.ts'

const PATCHES = 'host/src/patches/'

/** Private members that the suite has used, in packages or releases whose declarations it does not have. */
const KNOWN = [
  'buildViewNode',
  'connectWorkspace',
  'createInWorkspace',
  'disposeOwned',
  'findLog',
  'layers',
  'listSessionDirs',
  'restrictableNames',
  'runnerArgv',
  'stagedFiles',
  'waitForChildren',
]

/** Targets whose last word our own objects have too, so each is known by the word before it. */
const KNOWN_PATHS = [
  'agent.phase',
  'events.refresh',
  'inbox.claim',
  'list.set',
  'phase.abort',
  'sessionPersistence.locate',
  'shellEnv.collect',
  'slots.entries',
  'tools.view',
  'unit.publish',
]

const REFLECTION = ['Object.getPrototypeOf', 'Object.setPrototypeOf', 'Object.defineProperty']

const PRIVATE_TEXTS: [pattern: RegExp, what: string][] = [
  [/\bagentLoop\.lifecycle\b/, 'is a private label'],
  [/\bdata-details-[\w-]+/, "is a private attribute of DSH's page"],
  [/^internal\/[\w-]+/, 'is an internal event of Cordis'],
]

const MAKES_SHARED_KEYS = 'host/src/plugin/shared.ts'

/** The last word of an expression: `tools` for `tools`, `ctx.tools`, `ctx.get('tools')` and a cast of any of them. */
function nameOf(node: Node | undefined): string {
  switch (node?.type) {
    case 'Identifier':
      return node.name
    case 'ThisExpression':
      return 'this'
    case 'Literal':
      return String(node.value)
    case 'MemberExpression':
      return node.computed && node.property.type !== 'Literal' ? '' : nameOf(node.property)
    case 'CallExpression':
      return node.arguments[0]?.type === 'Literal' ? nameOf(node.arguments[0]) : ''
    case 'ChainExpression':
    case 'TSAsExpression':
    case 'TSNonNullExpression':
      return nameOf(node.expression)
    default:
      return ''
  }
}

const pathOf = (node: MemberExpression): string => `${nameOf(node.object)}.${nameOf(node)}`

/**
 * The members that DSH's declarations have only as private. Names of one word are left out, because our own objects
 * have those too.
 */
export function privateNamesIn(declarations: readonly string[]): Set<string> {
  const [hidden, open] = [new Set<string>(), new Set<string>()]
  const add = ({ key, accessibility }: { key: Node; accessibility?: string | null }): void =>
    void (accessibility === 'private' ? hidden : open).add(nameOf(key))
  const visitor = new Visitor({
    MethodDefinition: add,
    PropertyDefinition: add,
    TSAbstractMethodDefinition: add,
    TSAbstractPropertyDefinition: add,
    TSMethodSignature: add,
    TSPropertySignature: add,
  })
  for (const source of declarations) visitor.visit(parse('dsh.d.ts', source).program)
  return new Set([...hidden].filter(name => !open.has(name) && /[a-z][A-Z]/.test(name)))
}

/** What is wrong in one file, such as `host/src/log/read.ts`. Only `host` can have DSH's types, so `declared` counts there. */
export function privateUsesIn(file: string, source: string, declared: ReadonlySet<string>): string[] {
  if (file.startsWith(PATCHES)) return []
  const problems = new Set<string>()
  const isPrivate = (name: string): boolean =>
    KNOWN.includes(name) || /^_[a-z]/.test(name) || (file.startsWith('host/') && declared.has(name))

  function checkText(text: string): void {
    for (const [pattern, what] of PRIVATE_TEXTS) if (pattern.test(text)) problems.add(`"${text}" ${what}`)
  }

  new Visitor({
    Literal: ({ value }) => checkText(String(value)),
    TemplateElement: ({ value }) => checkText(value.raw),
    Identifier({ name }) {
      if (name === 'methodOf' || name === 'definePatch')
        problems.add(`${name} makes a patch that the table does not list`)
    },
    MemberExpression(node) {
      const [path, name] = [pathOf(node), nameOf(node)]
      if (['this', 'PATCHES'].includes(nameOf(node.object))) return
      if (REFLECTION.includes(path) || name === '__proto__') problems.add(`${path} can change or fake an object of DSH`)
      if (isPrivate(name) || KNOWN_PATHS.includes(path)) problems.add(`${path} is a private member`)
    },
    AssignmentExpression({ left }) {
      if (left.type !== 'MemberExpression' || left.computed) return
      const owner = left.object.type === 'MemberExpression' ? pathOf(left.object) : nameOf(left.object)
      if (/(^|\.)(agent|session)$|^ctx\./.test(owner)) problems.add(`${pathOf(left)} = changes an object of DSH`)
    },
    CallExpression({ callee, arguments: [argument] }) {
      const [called, first] = [callee.type === 'MemberExpression' && pathOf(callee), nameOf(argument)]
      if (called === 'Object.create' && first !== 'null') problems.add('Object.create can fake an object of DSH')
      if (called === 'Object.assign' && ['agent', 'session', 'ctx'].includes(first))
        problems.add(`Object.assign(${first}) changes an object of DSH`)
      if (called === 'Symbol.for' && first !== 'cordis.root' && file !== MAKES_SHARED_KEYS)
        problems.add("Symbol.for makes a key with no version (use host's sharedSlot)")
    },
  }).visit(parse(file, source).program)
  return [...problems]
}
