import { checkSchema, violationsOf } from '@dsh-subagent-suite/host/tools'
import { type Disposer, messageOf } from '@dsh-subagent-suite/kit/plugin'
import { providerFaultsOf } from '@dsh-subagent-suite/kit/unstable'
import { missingPackageOf, TEMPLATE_KEYS } from '@dsh-subagent-suite/template-library'
import type { GroupRunner, Json, Option, OptionValues } from './api.ts'

const RESERVED = [...TEMPLATE_KEYS, 'template', 'prompt', 'run_in_background']

type Place = NonNullable<Option['only']>

/** The options that plugins have added. */
export class Options {
  readonly #options = new Map<string, Option>()
  readonly #listeners = new Set<() => void>()

  add(option: Option): Disposer {
    const { name, schema } = option
    if (!/^[A-Za-z]\w{0,63}$/.test(name))
      throw new Error(`${JSON.stringify(name)} cannot name an option. Use letters, digits and _.`)
    if (RESERVED.includes(name) || this.#options.has(name))
      throw new Error(`The name "${name}" is taken. Give the option another.`)
    checkSchema(schema)
    // An option of templates alone is never sent to a model.
    const faults = option.only === 'template' ? [] : providerFaultsOf(schema, name)
    if (faults.length > 0) throw new Error(`The option "${name}" was not added: ${faults.join('. ')}.`)
    this.#options.set(name, option)
    this.#changed()
    return () => {
      if (this.#options.get(name) === option && this.#options.delete(name)) this.#changed()
    }
  }

  onChange(listener: () => void): Disposer {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  /** All of them, or those that can be written in one place. */
  list(place?: Place): Option[] {
    return [...this.#options.values()].filter(({ only }) => !place || (only ?? place) === place)
  }

  /** The option among these values that makes a call start a group. */
  groupOptionIn(values: OptionValues | undefined): Option | undefined {
    return this.list('call').find(({ name, group }) => group && values?.[name] !== undefined)
  }

  /** The runner of a group that this option started. Undefined while its plugin is not loaded. */
  runnerOf(option: string | undefined): GroupRunner | undefined {
    return option === undefined ? undefined : this.#options.get(option)?.group
  }

  nounsOf(option: string | undefined): NonNullable<GroupRunner['nouns']> {
    return this.runnerOf(option)?.nouns ?? { group: 'group', member: 'member' }
  }

  /** Why these values cannot be used there. */
  problemOf(values: OptionValues | undefined, place: Place): string | undefined {
    return Object.entries(values ?? {})
      .map(([name, value]) => this.#problemOfOne(name, value, place))
      .find(problem => problem !== undefined)
  }

  #problemOfOne(name: string, value: Json, place: Place): string | undefined {
    const option = this.#options.get(name)
    const quoted = JSON.stringify(name)
    if (!option) {
      const known = [...(place === 'template' ? TEMPLATE_KEYS : []), ...this.list(place).map(each => each.name)]
      return missingPackageOf(name) ?? `${quoted} is not a known key (known: ${known.join(', ') || 'none'}).`
    }
    if (option.only && option.only !== place) return `${quoted} can be set only in a ${option.only}.`
    const [violation] = violationsOf(option.schema, value, name)
    if (violation) return `${violation}.`
    try {
      option.check?.(value)
      return undefined
    } catch (error) {
      return `${quoted} is wrong: ${messageOf(error)}`
    }
  }

  #changed(): void {
    this.#listeners.forEach(listener => listener())
  }
}
