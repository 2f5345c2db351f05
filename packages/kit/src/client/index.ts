// The browser half of a plugin.
export * from '@dsh-subagent-suite/host/client'
