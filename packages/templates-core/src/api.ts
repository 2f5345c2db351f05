// The public types: the service, what its hooks get, and the values that both use.
export type { Route, ToolFilter, ToolRule } from '@dsh-subagent-suite/mapping-store'
export type {
  Catalogue,
  Json,
  ListedTemplate,
  ModelChoice,
  OptionValues,
  Origin,
  PickOptions,
  PoolProvider,
  Problem,
  SourcedTemplate,
  Template,
  TemplateSource,
  Vetted,
} from '@dsh-subagent-suite/template-library'
export type * from './api/hooks.ts'
export type * from './api/service.ts'
export type * from './api/types.ts'
