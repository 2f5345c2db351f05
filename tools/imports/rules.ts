// Which way imports may point. The linter finds circles between files.
import { posix } from 'node:path'
import { type Expression, Visitor } from 'oxc-parser'
import { parse } from '../parse.ts'

/** For each package that has layers, its folders and root files from the lowest up. None imports a later one. */
const LAYERS: Record<string, string[][]> = {
  host: [
    ['common', 'dsh', 'newer', 'child-id'],
    ['plugin', 'patches'],
    ['storage'],
    ['log'],
    ['migrations'],
    ['agents'],
    ['tools'],
    ['erase'],
    ['web'],
    ['client'],
  ],
  'templates-core': [
    ['api', 'refusals'],
    ['config', 'options', 'hook-runner', 'environment'],
    ['children'],
    ['results'],
    ['spawn'],
    ['builtin'],
    ['tools'],
    ['parts', 'service', 'index'],
  ],
}

/** Private packages that are no plugins, and are bundled into whatever imports them. */
const LIBRARIES = ['tool-rules', 'template-library', 'confinement']

/** Packages from the lowest up. Those that are not named are features, and come before the last two. */
const BELOW_FEATURES = [
  'host',
  'kit',
  'mapping-store',
  'delivery-channel',
  'delete-tools',
  ...LIBRARIES,
  'templates-core',
]
const ABOVE_FEATURES = ['sidebar-panel', 'suite']

function rankOf(name: string): number {
  if (BELOW_FEATURES.includes(name)) return BELOW_FEATURES.indexOf(name)
  return BELOW_FEATURES.length + ABOVE_FEATURES.indexOf(name) + 1
}

export interface Import {
  /** The importing file, such as `host/src/log/read.ts`. */
  file: string
  specifier: string
  typesOnly: boolean
}

export function importsOf(file: string, source: string): Import[] {
  const imports: Import[] = []
  const add = (from: Expression | null, kind?: string | null): void => {
    if (from?.type === 'Literal') imports.push({ file, specifier: String(from.value), typesOnly: kind === 'type' })
  }
  new Visitor({
    ImportDeclaration: node => add(node.source, node.importKind),
    ExportNamedDeclaration: node => add(node.source, node.exportKind),
    ExportAllDeclaration: node => add(node.source, node.exportKind),
    ImportExpression: node => add(node.source),
    TSImportType: node => add(node.source, 'type'),
  }).visit(parse(file, source).program)
  return imports
}

function problemInside(owner: string, file: string, target: string): string | undefined {
  if (!target.startsWith(`${owner}/`)) return 'reaches into another package. Import it by name'
  const layers = LAYERS[owner]
  if (!layers) return undefined
  const [from = '', to = ''] = [file, target].map(path => posix.parse(path.split('/')[2] ?? '').name)
  const levelOf = (part: string): number => layers.findIndex(layer => layer.includes(part))
  const unplaced = [from, to].find(part => levelOf(part) < 0)
  if (unplaced) return `involves ${unplaced}, which has no layer. Give it one in tools/imports/rules.ts`
  return levelOf(to) > levelOf(from) ? `points up, from ${from} to ${to}` : undefined
}

function problemBetween(
  owner: string,
  target: string,
  subpath: string | undefined,
  typesOnly: boolean,
): string | undefined {
  if (rankOf(target) > rankOf(owner)) return `points up, from ${owner} to ${target}`
  if (target === 'host' && !BELOW_FEATURES.includes(owner)) return 'takes the private host. Import it from the kit'
  if (target === 'host' || target === 'kit') return subpath ? undefined : `names no subject, as ${target}/plugin does`
  return typesOnly || owner === 'suite' || LIBRARIES.includes(target)
    ? undefined
    : "takes another plugin's code. Import its types, and use its service"
}

/** Why the import is not allowed. */
export function problemOf({ file, specifier, typesOnly }: Import): string | undefined {
  const [owner = ''] = file.split('/')
  if (specifier.startsWith('.')) return problemInside(owner, file, posix.join(posix.dirname(file), specifier))
  const [scope, name = '', subpath] = specifier.split('/')
  if (scope === '@dsh-subagent-suite') return problemBetween(owner, name, subpath, typesOnly)
  const isOfDsh = scope === '@deepseek-ai' && name.startsWith('dsh')
  return isOfDsh && owner !== 'host' ? 'takes a package of DSH. Only host may' : undefined
}
