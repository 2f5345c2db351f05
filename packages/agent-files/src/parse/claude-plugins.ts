// Claude Code's `installed_plugins.json`, and the manifest of each plugin in it.
import { isAbsolute, join, resolve, sep } from 'node:path'
import { messageOf } from '@dsh-subagent-suite/kit/plugin'
import type { AgentFile, Plugin } from './agent-file.ts'
import type { Value } from './document.ts'
import { mapAt, readJson } from './json.ts'

type Read = (path: string) => string | undefined

function pluginOf(key: string, install: Value, read: Read): Plugin {
  const [path, project] = ['installPath', 'projectPath'].map(field => install instanceof Map && install.get(field))
  if (typeof path !== 'string' || !isAbsolute(path)) throw new Error('Its "installPath" must be an absolute path.')
  const root = resolve(path)
  const manifest = readJson(read(join(root, '.claude-plugin', 'plugin.json')) ?? '')
  const paths = [manifest.get('agents') ?? 'agents'].flat().map(each => {
    if (typeof each === 'string' && (resolve(root, each) + sep).startsWith(root + sep)) return resolve(root, each)
    throw new Error(`Each of its "agents" must be a path in ${root}.`)
  })
  const name = manifest.get('name')
  return {
    key,
    name: typeof name === 'string' ? name : key.replace(/@[^@]*$/, ''),
    root,
    project: typeof project === 'string' ? resolve(project) : undefined,
    isOnByDefault: manifest.get('defaultEnabled') !== 'false',
    paths,
  }
}

/** `read` gives a file's text, if it exists. Throws if the list as a whole cannot be read. */
export function parseClaudePlugins(text: string, read: Read): AgentFile {
  const plugins: Plugin[] = []
  const agents: AgentFile[] = []
  for (const [key, installs] of mapAt(readJson(text), 'plugins') as Map<string, Value>) {
    try {
      // Version 1 of the file has one install where version 2 has a list.
      plugins.push(...[installs].flat().map(install => pluginOf(key, install, read)))
    } catch (error) {
      agents.push({ kind: 'broken', cause: `In plugin ${JSON.stringify(key)}: ${messageOf(error)}` })
    }
  }
  return { kind: 'claude-plugins', plugins, agents }
}
