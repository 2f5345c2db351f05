import { describe, expect, it } from 'vitest'
import { PATTERN_ARGUMENTS } from '@dsh-subagent-suite/tool-rules'
import { en } from '../src/client/locales/index.ts'
import { applyEdit, limitsDraft, parseLimits, parseTemplate, templateDraft } from '../src/client/settings/drafts.ts'
import { parseRules, PATTERN_ARGUMENTS as IN_THE_FORM, showRules } from '../src/client/settings/rules.ts'

const basic = { id: 'scout', name: 'Scout', description: 'Looks around' }
const found = errors => Object.fromEntries(Object.entries(errors).filter(([, error]) => error))
const wordingOf = ([phrase, values]) => en[phrase].replace(/\{(\w+)\}/g, (_, name) => values[name])

describe('a template', () => {
  it.each([
    basic,
    { ...basic, provider: 'a/b', model: 'c:"d"', reasoningEffort: 'high', maxTokens: 4000, maxSteps: 9 },
    { ...basic, pool: 'fast', preset: 'standard', permission: 'read-only', persona: '  Be {{brief}}.\n' },
    { ...basic, toolFilter: { allow: [] } },
    { ...basic, toolFilter: { allow: ['read', 'mcp__*'], deny: ['bash'] } },
    { ...basic, toolFilter: { deny: ['bash'] } },
  ])('comes out of its form as it went in: %j', template => {
    const { value, errors } = parseTemplate(templateDraft(template), [])
    expect([value, found(errors)]).toEqual([template, {}])
  })

  it('names every field that is wrong', () => {
    const draft = { ...templateDraft(), id: 'My Scout', name: ' ', maxSteps: '0', maxTokens: '4k' }
    expect(found(parseTemplate(draft, []).errors)).toEqual({
      id: 'error.id',
      name: 'error.blank',
      description: 'error.blank',
      maxSteps: 'error.notPositive',
      maxTokens: 'error.notPositive',
    })
    expect(found(parseTemplate(templateDraft(basic), ['scout']).errors)).toEqual({ id: 'error.taken' })
  })

  it.each([
    ['raed', expect.stringContaining('No tool is called raed.')],
    ['bash, *_search', 'In *_search, * is not last. A name may only end in *.'],
  ])('says what is wrong with denying %j', (deny, wording) => {
    const known = { options: [], tools: ['read', 'bash', 'web_search'] }
    expect(wordingOf(parseTemplate({ ...templateDraft(basic), deny }, [], known).errors.deny)).toEqual(wording)
  })

  it('takes tool names apart at commas of any script, spaces and lines', () => {
    const draft = { ...templateDraft(basic), deny: ' bash，write、edit,\nweb_* ,' }
    expect(parseTemplate(draft, []).value.toolFilter).toEqual({ deny: ['bash', 'write', 'edit', 'web_*'] })
  })
})

describe('a limit', () => {
  const parse = text => parseLimits({ ...limitsDraft({}), maxTreeTokens: text })

  it.each(['2000000', ' 2,000,000 ', '2 000 000', '2_000_000', '２，０００，０００'])('may be typed as %j', text => {
    expect([parse(text).value.maxTreeTokens, found(parse(text).errors)]).toEqual([2_000_000, {}])
  })

  it.each(['0', '-1', '1,5', '2.000', '1e6', 'many', '9'.repeat(30)])('is not guessed from %j', text => {
    expect(found(parse(text).errors)).toEqual({ maxTreeTokens: 'error.notPositive' })
  })

  it('says how large it may be', () => {
    const { errors } = parseLimits({ ...limitsDraft({}), maxResultChars: '500000' })
    expect(wordingOf(errors.maxResultChars)).toBe('Enter at most 300,000.')
  })

  it('may forbid delegation with a depth of 0', () => {
    expect(found(parseLimits(limitsDraft({ maxDepth: 0 })).errors)).toEqual({})
  })
})

it("keeps another plugin's option through an edit, but not a field that was cleared", () => {
  const kept = { id: 'a', name: 'A', description: 'Does a', isolation: 'worktree', options: { context: 'fork' } }
  const before = { ...kept, pool: 'fast', maxSteps: 3 }
  expect(applyEdit(before, { ...templateDraft(before), target: '', maxSteps: '' })).toEqual(kept)
})

it('keeps through an edit what its field cannot show, and clears a wrong value when asked to', () => {
  const before = { ...basic, provider: 'p', allowedModels: [], toolFilter: { denny: ['bash'] }, toolRules: 'none' }
  const edited = applyEdit(before, { ...templateDraft(before), deny: 'write', toolRules: '' })
  expect(edited).toEqual({ ...before, toolFilter: { denny: ['bash'], deny: ['write'] }, toolRules: undefined })
})

describe('a rule', () => {
  it.each([
    { tool: '*', effect: 'ask' },
    { tool: 'bash', pattern: 'git  push *', effect: 'deny', set: 'my set' },
    { tool: 'bash', pattern: 'a\nb ', effect: 'allow', set: '[x]' },
  ])('comes out of its line as it went in: %j', rule => {
    expect(parseRules(showRules([rule]))).toEqual({ value: [rule] })
  })

  it.each([
    [{ tool: 'bash', patern: 'ls', effect: 'allow' }, 'error.ruleJson'],
    [{ tool: 'bash', pattern: 5, effect: 'deny' }, 'error.ruleJson'],
    [{ tool: 'bash ls', effect: 'deny' }, 'error.notRule'],
    [{ tool: 'bash', argument: 'cwd', effect: 'deny' }, 'error.argumentRule'],
    [{ tool: 'bash', argument: 'command', pattern: 'ls', effect: 'deny' }, 'error.argumentRule'],
  ])('is refused in the form if the core would refuse it: %j', (rule, phrase) => {
    expect(parseRules(JSON.stringify(rule)).error?.[0]).toBe(phrase)
  })

  it('takes a pattern for the same tools as the core', () => {
    expect(IN_THE_FORM).toEqual(PATTERN_ARGUMENTS)
    expect(parseRules('deny grep secret').error[0]).toBe('error.noPattern')
  })
})
