// Stands in for the calls that the core makes to `host`, so that its own decisions can be tested in milliseconds.
// That those calls work on DSH is for the end-to-end tests to show.
export const world = {
  /** Open agents, by id. */
  agents: new Map(),
  /** Log events, by session id. An Error is a log that cannot be read. */
  logs: new Map(),
  archived: [],
  failCreation: undefined,
}

export function openAgent(ctx, id) {
  const agent = { id, status: 'idle', session: id, ctx, stops: [], whenIdle: async () => {} }
  if (!world.logs.has(id)) world.logs.set(id, [])
  world.agents.set(id, agent)
  ctx.emit('test/opened', agent)
  return agent
}

export const agents = {
  liveAgent: (_, id) => world.agents.get(id),
  eachAgent(ctx, attach) {
    ctx.on('test/opened', attach)
    world.agents.forEach(agent => attach(agent))
  },
  async createSession(ctx, { id, ready }) {
    await ready
    if (world.failCreation) throw world.failCreation
    return openAgent(ctx, id)
  },
  stopTurn(agent, limit) {
    agent.stops.push(limit ?? 'stop')
    agent.status = 'idle'
  },
  archiveSession: async (_, id) => world.archived.push(id),
  closeAgent: async (_, id) => world.agents.delete(id),
  directoryOf: () => process.cwd(),
  routeOf: () => ({ provider: 'p', model: 'm' }),
  listProviders: () => ['p'],
  nativeRootOf: (_, id) => id,
  contextTokensOf: () => 0,
  awaitFirstRequest: async () => true,
  ...Object.fromEntries(['checkRoute', 'joinWorkspace', 'joinWorkspaceOf'].map(name => [name, async () => {}])),
  ...Object.fromEntries(
    ['presetOf', 'endJobs', 'endTerminals', 'watchStops', 'beforeSending'].map(name => [name, () => {}]),
  ),
  ...Object.fromEntries(['requireSupport', 'logTurnEnds', 'logMissedTurnEnd'].map(name => [name, () => {}])),
  jobsOf: () => [],
}

export const log = {
  onLogEvent: (ctx, listener) => ctx.on('test/fact', listener),
  logEventsOf: id => world.logs.get(id),
  readLogEvents: async (_, id) =>
    world.logs.get(id) instanceof Error ? Promise.reject(world.logs.get(id)) : world.logs.get(id),
  rightsOf: () => ({ sandbox: 'workspace-write', approval: 'ask' }),
  logLengthOf: id => world.logs.get(id).length,
  hasImages: () => false,
  latestImages: () => undefined,
  isPlanning: () => false,
  flushLog: async () => {},
}
