import { defineWording, type Localized, type UseText } from '@dsh-subagent-suite/kit/client'

const en = {
  'field.cooldown': 'Seconds that a failed model rests',
  'pools.title': 'Model pools',
  'pools.hint': 'A subagent on a pool moves to another model when one fails.',
  'pools.add': 'Add pool',
  'pools.new': 'New pool',
  'pools.route': 'Route {number}',
  'pools.addRoute': 'Add route',
  'pools.removeRoute': 'Remove route {number}',
  'pools.cooling': '{model} is cooling down, with {time} left.',
  'pools.inUse': 'These templates use it, and will stop working: {names}.',
  'error.noRoute': 'Choose at least one model.',
  'error.routeTwice': 'A model is listed twice. Keep one.',
}

const zh: typeof en = {
  'field.cooldown': '模型失败后的冷却秒数',
  'pools.title': '模型池',
  'pools.hint': '使用模型池的子代理会在某个模型失败时改用另一个。',
  'pools.add': '添加模型池',
  'pools.new': '新模型池',
  'pools.route': '线路 {number}',
  'pools.addRoute': '添加线路',
  'pools.removeRoute': '移除线路 {number}',
  'pools.cooling': '{model} 正在冷却，还剩 {time}。',
  'pools.inUse': '以下模板正在使用它，将无法再用：{names}。',
  'error.noRoute': '请至少选择一个模型。',
  'error.routeTwice': '有模型重复，请只保留一个。',
}

export type Phrase = keyof typeof en

export const TITLE: Localized = { en: en['pools.title'], zh: zh['pools.title'] }

export const useText: UseText<Phrase> = defineWording({ en, zh })
