import {
  callsOf,
  formatDuration,
  nameOfTarget,
  type Provider,
  type SettingsProps,
  type SettingsSection,
  useBeat,
  useLoaded,
  useNow,
  useStore,
} from '@dsh-subagent-suite/kit/client'
import {
  Button,
  Editor,
  Entry,
  Failure,
  Icon,
  IconButton,
  RouteFields,
  Section,
  TextField,
  useForm,
  useOrphans,
} from '@dsh-subagent-suite/kit/primitives'
import { type ReactNode, useCallback, useMemo } from 'react'
import type { RouteStatus } from '../api.ts'
import { type Calls, ID } from '../protocol.ts'
import { BLANK_ROUTE, parsePool, type Pool, poolDraft, type PoolSettings } from './drafts.ts'
import { useText } from './phrases.ts'

const POOL_EDIT = 'pool:'
const NEW_POOL_EDIT = 'new pool'
/** Nothing announces that a model is cooling down, so open settings ask at this interval. */
const POLL_MS = 3000

const call = callsOf<Calls>(ID)

export function Pools({
  providers,
  templates,
  settings,
}: SettingsProps & { settings: SettingsSection<PoolSettings> }): ReactNode {
  const t = useText()
  const { value, base, writable } = useStore(settings)
  const names = useMemo(() => Object.keys(value?.pools ?? {}), [value])
  const statuses = useLoaded(
    useCallback(async () => (names.length > 0 ? call('statuses', { names }) : []), [names]),
    useBeat(names.length > 0 ? POLL_MS : undefined),
  )
  const orphans = useOrphans(POOL_EDIT, names)
  if (!value) return null
  // A pool that was written wrong may have no list of routes.
  const withRoutes = (pool?: Pool): Pool => ({ ...pool, routes: [pool?.routes].flat().filter(route => !!route) })
  const pools = Object.fromEntries(Object.entries(value.pools ?? {}).map(([name, pool]) => [name, withRoutes(pool)]))
  const editorOf = (name?: string) => (onDone: () => void) => (
    <PoolEditor key={name} name={name} pools={pools} settings={settings} providers={providers} onDone={onDone} />
  )
  const isRemovable = (name: string): boolean => writable && !Object.hasOwn(base?.pools ?? {}, name)
  function warningOf(name: string): string | undefined {
    const users = templates.filter(({ pool, model, provider }) => pool === name || (!provider && model === name))
    return users.length > 0 ? t('pools.inUse', { names: users.map(user => user.name).join(', ') }) : undefined
  }
  return (
    <Section
      title={t('pools.title')}
      hint={t('pools.hint')}
      add={writable ? { label: t('pools.add'), editKey: NEW_POOL_EDIT, editor: editorOf() } : undefined}
    >
      {orphans.map(name => editorOf(name)(() => {}))}
      <Failure>{statuses.failure}</Failure>
      <ul>
        {Object.entries(pools).map(([name, { routes }], at) => (
          <Entry
            key={name}
            name={name}
            editKey={POOL_EDIT + name}
            warning={warningOf(name)}
            editor={writable ? editorOf(name) : undefined}
            remove={isRemovable(name) ? () => settings.save([['pools', name], undefined]) : undefined}
          >
            <p className="sas-hint sas-code">
              {routes.map(({ provider, model }) => `${provider}/${model}`).join(' · ')}
            </p>
            <Cooling routes={statuses.value?.[at] ?? []} />
          </Entry>
        ))}
      </ul>
    </Section>
  )
}

function Cooling({ routes }: { routes: RouteStatus[] }): ReactNode {
  const t = useText()
  const now = useNow(routes.some(route => route.coolingUntil) ? 1000 : undefined)
  return routes.map(
    ({ provider, model, coolingUntil = 0 }) =>
      coolingUntil > now && (
        <p key={`${provider}/${model}`} className="sas-note">
          {t('pools.cooling', { model, time: formatDuration(coolingUntil - now) })}
        </p>
      ),
  )
}

interface EditorProps {
  /** Absent for a new one. Templates and children refer to it, so it cannot be changed. */
  name?: string
  pools: Record<string, Pool>
  settings: SettingsSection<PoolSettings>
  providers: Provider[]
  onDone: () => void
}

function PoolEditor({ name, pools, settings, providers, onDone }: EditorProps): ReactNode {
  const t = useText()
  const isNew = name === undefined
  const form = useForm({
    t,
    key: isNew ? NEW_POOL_EDIT : POOL_EDIT + name,
    saved: isNew ? poolDraft() : poolDraft(name, pools[name]),
    isGone: !isNew && !Object.hasOwn(pools, name),
    parse: draft => parsePool(draft, isNew ? Object.keys(pools) : []),
    save: ([typedName, pool]) =>
      settings.save([['pools', name ?? typedName], { ...pools[name ?? typedName], ...pool }]),
    draftOf: ([typedName, pool]) => poolDraft(typedName, pool),
    keyOf: ([typedName]) => POOL_EDIT + (name ?? typedName),
    describe: { routes: list => list.map(route => nameOfTarget(route.target)).join(', ') },
    onSaved: onDone,
  })
  const { draft, errorOf, change, bind } = form
  const { routes } = draft
  return (
    <Editor label={isNew ? t('pools.new') : t('edit', { name })} form={form} onCancel={onDone}>
      <TextField label={t('field.name')} autoFocus={form.isFresh} readOnly={!isNew} {...bind('name')} />
      <TextField
        label={t('field.cooldown')}
        inputMode="numeric"
        placeholder={t('default')}
        {...bind('cooldownSeconds')}
      />
      {routes.map((route, at) => (
        <div key={at} className="sas-route" role="group" aria-label={t('pools.route', { number: at + 1 })}>
          <RouteFields
            route={route}
            providers={providers}
            none={t('choose')}
            error={at === routes.length - 1 ? errorOf('routes') : undefined}
            onChange={next => change({ routes: routes.with(at, next) })}
          />
          <IconButton
            icon="CloseOutline"
            label={t('pools.removeRoute', { number: at + 1 })}
            onClick={() => change({ routes: routes.length > 1 ? routes.toSpliced(at, 1) : [BLANK_ROUTE] })}
          />
        </div>
      ))}
      <div data-wide>
        <Button
          size="sm"
          icon={<Icon name="PlusOutline" />}
          onClick={() => change({ routes: [...routes, BLANK_ROUTE] })}
        >
          {t('pools.addRoute')}
        </Button>
      </div>
    </Editor>
  )
}
