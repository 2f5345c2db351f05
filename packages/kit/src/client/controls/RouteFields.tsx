import type { ReactNode } from 'react'
import type { Provider } from '../../common/panel.ts'
import { encodeTarget, nameOfTarget, type RouteDraft, type Target } from '../drafts.ts'
import { useSharedText } from '../wording.ts'
import { SelectField } from './fields.tsx'

interface Props {
  route: RouteDraft
  providers: Provider[]
  /** What choosing no model means. */
  none: string
  /** Groups of choices after those of the providers. */
  others?: { label: string; targets: Target[] }[]
  error?: string
  effortError?: string
  onChange: (route: RouteDraft) => void
}

/** Pickers for a model, and for an effort that the model has. */
export function RouteFields({ route, providers, none, others = [], error, effortError, onChange }: Props): ReactNode {
  const t = useSharedText()
  const { target, reasoningEffort } = route
  const models = providers.flatMap(provider =>
    provider.models.map(model => ({
      ...model,
      provider: provider.id,
      id: encodeTarget({ provider: provider.id, model: model.id }),
    })),
  )
  const groups = [
    ...providers.map(({ id, name }) => ({
      label: name,
      options: models.filter(model => model.provider === id),
    })),
    ...others.map(({ label, targets }) => ({
      label,
      options: targets.map(encodeTarget).map(id => ({ id, name: nameOfTarget(id) })),
    })),
  ]
  const everyEffort = [...new Map(models.flatMap(model => model.efforts).map(effort => [effort.id, effort])).values()]
  const effortsOf = (id: string): typeof everyEffort => models.find(model => model.id === id)?.efforts ?? everyEffort
  function pick(next: string): void {
    const keepsEffort = effortsOf(next).some(({ id }) => id === reasoningEffort)
    onChange({ target: next, reasoningEffort: keepsEffort ? reasoningEffort : '' })
  }
  return (
    <>
      <SelectField
        label={t('field.model')}
        none={none}
        groups={groups}
        strayName={nameOfTarget(target)}
        value={target}
        error={error}
        onChange={pick}
      />
      <SelectField
        label={t('field.effort')}
        none={t('default')}
        groups={[{ options: effortsOf(target) }]}
        value={reasoningEffort}
        error={effortError}
        onChange={effort => onChange({ target, reasoningEffort: effort })}
      />
    </>
  )
}
