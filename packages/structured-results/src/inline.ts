// Makes a schema stand without its `$defs`, which DSH's adapter for Anthropic leaves out of a request.
import { isDeepStrictEqual } from 'node:util'
import type { Json } from '@dsh-subagent-suite/templates-core'
import { isObject, mapSubschemas, mapValues, type Schema, schemasIn } from './subschemas.ts'

/** Definitions that use each other twice double with each level. Past this, a repeat is only named. */
const MAX_COPIED_CHARS = 32_000

function resolve(root: Schema, ref: string): Schema {
  const [base, fragment = ''] = ref.split('#')
  const home = (base && schemasIn(root).find(({ $id }) => typeof $id === 'string' && $id.endsWith(base))) || root
  const [anchor, ...steps] = decodeURIComponent(fragment).split('/')
  const target = steps.reduce<Json | undefined>(
    (node, step) => (node as Schema | undefined)?.[step.replaceAll('~1', '/').replaceAll('~0', '~')],
    anchor ? schemasIn(home).find(({ $anchor, $id }) => $anchor === anchor || $id === ref) : home,
  )
  return isObject(target) ? target : {}
}

/** One schema that asks for what both do. Where they differ, the second one's keyword stays under `allOf`. */
function merge(first: Schema, second: Schema): Schema {
  const merged = { ...second, ...first }
  for (const [keyword, theirs] of Object.entries(second)) {
    const ours = first[keyword]
    if (ours === undefined || isDeepStrictEqual(ours, theirs) || ['title', 'description'].includes(keyword)) continue
    if (keyword === 'properties' && isObject(ours) && isObject(theirs)) {
      merged.properties = mapValues({ ...ours, ...theirs }, (property, name) =>
        isObject(property) && isObject(ours[name]) ? merge(ours[name], property) : property,
      )
    } else if (keyword === 'required') merged.required = [...new Set([ours, theirs].flat())]
    else merged.allOf = [merged.allOf ?? [], { [keyword]: theirs }].flat()
  }
  return merged
}

/** Replaces each `$ref` by its target, and folds each `allOf` into the schema that has it. */
export function inlined(root: Schema): Schema {
  const copied = new Set<Schema>()
  let chars = 0

  function follow(ref: string, ancestors: readonly Schema[]): Schema {
    const target = resolve(root, ref)
    const title = typeof target.title === 'string' ? target.title : target === root ? 'Answer' : ref.split('/').at(-1)
    if (ancestors.includes(target) || (chars > MAX_COPIED_CHARS && copied.has(target))) {
      const description = target === root ? 'Shaped like the whole answer.' : `Shaped like ${title}.`
      return { ...(target.type && { type: target.type }), description }
    }
    copied.add(target)
    chars += JSON.stringify(target).length
    return { ...(title && { title }), ...expand(target, [...ancestors, target]) }
  }

  function expand({ $ref, $defs: _defs, definitions: _older, ...rest }: Schema, ancestors: readonly Schema[]): Schema {
    const { allOf = [], ...own } = mapSubschemas(rest, subschema => expand(subschema, ancestors))
    const parts = [typeof $ref === 'string' && follow($ref, ancestors), allOf].flat()
    return parts.filter(part => isObject(part)).reduce(merge, own)
  }

  return expand(root, [root])
}
