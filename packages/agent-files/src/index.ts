import type { Context } from '@deepseek-ai/cordis'
import { requireCore, startFeature, tolerantConfig } from '@dsh-subagent-suite/kit/plugin'
import { Config, readConfig } from './config.ts'
import { Library } from './library.ts'
import { prepareChildren } from './prepare.ts'

export { Config, type ModelAlias } from './config.ts'

export const name = 'subagent-agent-files'

export async function apply(ctx: Context, base: Config): Promise<void> {
  return startFeature(ctx, {
    name,
    needs: ['subagentTemplates'],
    start(scope) {
      requireCore(scope.subagentTemplates, 4)
      const config = tolerantConfig(scope, { role: name, schema: Config, base, read: readConfig })
      const library = new Library(config)
      prepareChildren(scope, library)
      scope.effect(function* () {
        yield () => library.close()
        yield scope.subagentTemplates.addModelAliases(() => config().modelAliases)
        yield scope.subagentTemplates.addSource(directory => library.catalogue(directory))
      })
    },
  })
}
