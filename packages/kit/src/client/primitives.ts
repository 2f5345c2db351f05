// DSH's own components, for views.
export * from '@dsh-subagent-suite/host/primitives'
