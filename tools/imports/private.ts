// Finds uses of DSH's insides outside `host/src/patches`.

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
  'agentLoop.lifecycle',
  'events.refresh',
  'inbox.claim',
  'phase.abort',
  'sessionPersistence.locate',
  'shellEnv.collect',
  'slots.entries',
  'tools.view',
  'unit.publish',
]

/** Between two words of a path there may be the end of a `get('name')`, a cast, or a `?`. */
const DOT = String.raw`(?:'\))?(?: as [^)]+\))?[?!]?\.`

/** Each with the files that may do it. */
const TRICKS: [pattern: RegExp, what: string, allowedIn?: string[]][] = [
  [new RegExp(`\\b(?:${KNOWN_PATHS.join('|').replaceAll('.', DOT)})\\b`, 'g'), 'is a private member'],
  [/\bdata-details-[\w-]+/g, "is a private attribute of DSH's page"],
  [/(?<!\.|\bos)\._[a-z]\w*/g, 'is a private member'],
  [/['"`]internal\/[\w-]+/g, 'is an internal event of Cordis'],
  [/Object\.(?:[gs]etPrototypeOf|defineProperty|create\((?!null))|__proto__/g, 'can change or fake an object of DSH'],
  [/Object\.assign\((?:agent|session|ctx)\b/g, 'changes an object of DSH'],
  [/\b(?:agent|session|ctx\.\w+)\.\w+ = /g, 'changes an object of DSH'],
  [/\b(?:methodOf|definePatch)\b/g, 'makes a patch that the table does not list'],
  [
    /Symbol\.for\((?!'cordis\.root')/g,
    "makes a key with no version (use host's sharedSlot)",
    ['host/src/plugin/shared.ts'],
  ],
]

/**
 * The members that DSH's declarations have only as private. Names of one word are left out, because our own objects
 * have those too.
 */
export function privateNamesIn(declarations: readonly string[]): Set<string> {
  const members = [
    ...declarations.join('\n').matchAll(/^\s+(private )?(?:static |readonly |abstract |get )*(\w+)\??[;:(<]/gm),
  ]
  const open = new Set(members.filter(([, isPrivate]) => !isPrivate).map(([, , name]) => name))
  return new Set(members.map(([, , name = '']) => name).filter(name => !open.has(name) && /[a-z][A-Z]/.test(name)))
}

const withoutComments = (source: string): string => source.replace(/^\s*(?:\/\/|\/\*\*|\*).*$/gm, '')

/** What is wrong in one file, such as `host/src/log/read.ts`. Only `host` can have DSH's types, so `declared` counts there. */
export function privateUsesIn(file: string, source: string, declared: ReadonlySet<string>): string[] {
  if (file.startsWith(PATCHES)) return []
  const code = withoutComments(source)
  const isPrivate = (name: string): boolean => KNOWN.includes(name) || (file.startsWith('host/') && declared.has(name))
  const members = [...code.matchAll(/(?<!\bthis|\bPATCHES|\.\.)\.(\w+)|\['(\w+)'\]/g)].map(
    ([, dotted, quoted]) => dotted ?? quoted ?? '',
  )
  const tricks = TRICKS.filter(([, , allowedIn]) => !allowedIn?.includes(file)).flatMap(([pattern, what]) =>
    (code.match(pattern) ?? []).map(found => `${found.trim()} ${what}`),
  )
  return [...new Set([...members.filter(isPrivate).map(name => `${name} is a private member`), ...tricks])]
}
