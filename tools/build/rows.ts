// Which Loader rows a package inserts. Everything here follows from its manifest's exports.

/** The row id of each plugin folder in the suite, in loading order. */
const ROLES: Record<string, string> = {
  'mapping-store': 'subagent-store',
  'delivery-channel': 'subagent-delivery',
  'templates-core': 'subagent-templates',
  'delete-tools': 'subagent-delete',
  'child-tools': 'subagent-child-tools',
  'ask-parent': 'subagent-ask-parent',
  approvals: 'subagent-approvals',
  notifications: 'subagent-notifications',
  'agent-files': 'subagent-agent-files',
  'route-pools': 'subagent-route-pools',
  worktrees: 'subagent-worktrees',
  fork: 'subagent-fork',
  'structured-results': 'subagent-structured-results',
  batches: 'subagent-batches',
  checks: 'subagent-checks',
  pipelines: 'subagent-pipelines',
  'delegate-command': 'subagent-delegate',
  receipts: 'subagent-receipts',
  'sidebar-panel': 'subagent-panel',
}

export interface Manifest {
  name: string
  exports: Record<string, unknown>
}

export interface Row {
  id: string
  role: string
  /** The specifier that the Loader imports. */
  name: string
  /** The package folder that holds the plugin's source. */
  folder: string
  /** The built file's name in `dist`, without its extension. */
  entry: string
}

/** A package brings the plugin at its main entry, and a copy of every plugin that it exports under that plugin's folder name. */
export function rowsOf(ownFolder: string, manifest: Manifest): Row[] {
  const main = ownFolder === 'suite' ? 'sidebar-panel' : ownFolder
  return Object.entries(ROLES)
    .filter(([folder]) => folder === main || `./${folder}` in manifest.exports)
    .map(([folder, role]) => ({
      id: ownFolder === 'suite' ? role : `${ownFolder}.${role}`,
      role,
      name: folder === main ? manifest.name : `${manifest.name}/${folder}`,
      folder,
      entry: folder === main ? 'index' : folder,
    }))
}

/** True unless this row is the first enabled one of its role, and the suite has none. */
function standDown({ id, role }: Row): string {
  // From the patches, because the Loader asks each row before it has created the later ones.
  const patches = "[...ctx.loader.entries()].find(entry => entry.id === 'include')?.options.config.patches ?? []"
  const rows = `(${patches}).flatMap(patch => patch.insert ?? [])`
  const first = `rows.find(row => row.id?.endsWith('.${role}') && row.disabled !== true)`
  return `(rows => rows.some(row => row.id === '${role}') || (${first}?.id ?? '${id}') !== '${id}')(${rows})`
}

export function renderPatch(rows: readonly Row[]): string {
  const lines = rows.flatMap(row => [
    `    - id: ${row.id}`,
    `      name: '${row.name}'`,
    ...(row.id === row.role ? [] : [`      disabled: !!js ${JSON.stringify(standDown(row))}`]),
  ])
  return ['- insert:', ...lines, ''].join('\n')
}
