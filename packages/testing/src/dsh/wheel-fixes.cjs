// Mends packing faults of DSH's Python wheels. Our launcher preloads it; the plugins never do.
const fs = require('node:fs')
const { registerHooks } = require('node:module')
const { tmpdir } = require('node:os')
const paths = require('node:path')
const threads = require('node:worker_threads')

// Commands inherit DSH's environment. A project's own Node must not load this file: Node 20 would crash on it.
const usersOptions = process.env.NODE_OPTIONS?.replace(/^--require ".*?\/wheel-fixes\.cjs" /, '')
if (usersOptions) process.env.NODE_OPTIONS = usersOptions
else delete process.env.NODE_OPTIONS

// The workspace controller was packed without this dependency, so the web page cannot load its plugins.
// Another packed package has a copy.
const PICKER = '@deepseek-ai/dsh-host-directory-picker'
const CONTROLLER = /^(.*)@deepseek-ai\/dsh-web-app\/.*dsh-api-workspace-controller/

registerHooks({
  resolve(specifier, context, nextResolve) {
    const packages = specifier === PICKER && CONTROLLER.exec(context.parentURL ?? '')?.[1]
    if (!packages) return nextResolve(specifier, context)
    const url = `${packages}${PICKER}-browse/node_modules/${PICKER}/lib/index.js`
    return { url, format: 'module', shortCircuit: true }
  },
})

// In 0.1.5 a packed folder is listed as bare names, even with `withFileTypes`, so no preset can be found.
const LISTING_WITH_TYPES = `
import * as fs from 'node:fs/promises'
export * from 'node:fs/promises'
export async function readdir(folder, options) {
  const typed = async name => Object.assign(await fs.stat(folder + '/' + name), { name })
  const entries = await fs.readdir(folder, options)
  return options?.withFileTypes ? Promise.all(entries.map(it => (typeof it === 'string' ? typed(it) : it))) : entries
}`

registerHooks({
  resolve(specifier, context, nextResolve) {
    const listsPresets = specifier === 'node:fs/promises' && context.parentURL?.includes('/dsh-agent-presets/')
    if (!listsPresets) return nextResolve(specifier, context)
    return { url: `data:text/javascript,${encodeURIComponent(LISTING_WITH_TYPES)}`, shortCircuit: true }
  },
})

// The executable finds a packed worker by path but not by URL, so it cannot migrate an older log.
// It wraps `threads.Worker` after this file has run, and the path has to pass through that wrapper.
threads.Worker = new Proxy(threads.Worker, {
  construct(Worker, [entry, options], target) {
    const isPacked = entry instanceof URL && entry.pathname.startsWith('/snapshot/')
    return isPacked ? new threads.Worker(entry.pathname, options) : Reflect.construct(Worker, [entry, options], target)
  },
})

// To load an addon, the executable unpacks the folder of its whole npm scope, or compares it with the last copy. For
// the addon that locks a log, that is 80 MB at every start. It needs no other file, so it is unpacked alone.
const loadAddon = require.extensions['.node']
require.extensions['.node'] = (module, path) => {
  if (!/^\/snapshot\/.*\/@deepseek-ai\/node-addon-system-/.test(path)) return loadAddon(module, path)
  const folder = fs.mkdtempSync(paths.join(tmpdir(), 'dsh-addon-'))
  try {
    fs.writeFileSync(paths.join(folder, 'system.node'), fs.readFileSync(path))
    return loadAddon(module, paths.join(folder, 'system.node'))
  } finally {
    fs.rmSync(folder, { recursive: true })
  }
}
