// Which of Claude Code's installed plugins count for a session.
import { sep } from 'node:path'
import type { Plugin } from './parse/agent-file.ts'
import type { FoundFile } from './shelf.ts'

/** Among `settings`, the first that names a plugin decides. */
export function enabledPlugins(
  files: readonly FoundFile[],
  settings: readonly FoundFile[],
  directory: string | undefined,
): Plugin[] {
  const switches = settings.flatMap(({ file }) => (file.kind === 'claude-settings' ? [file.enabledPlugins] : []))
  const enabled = files
    .flatMap(({ file }) => (file.kind === 'claude-plugins' ? file.plugins : []))
    .filter(({ project }) => !project || `${directory}${sep}`.startsWith(project + sep))
    .filter(({ key, isOnByDefault }) => switches.find(each => each.has(key))?.get(key) ?? isOnByDefault)
  // A plugin can be installed in two versions, of which the project's wins.
  const byKey = Map.groupBy(enabled, ({ key }) => key)
  return [...byKey.values()].flatMap(installs => installs.find(({ project }) => project) ?? installs.slice(0, 1))
}
