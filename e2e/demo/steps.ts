// What the replies of the lead and of its children are made of.
import { type Reply, type ToolCall, use } from '../rig/index.ts'

export const LABEL = 'Scripted demo, not a real model'

export const step = (text: string, ...calls: ToolCall[]): Reply => ({ text, calls, tokens: 1200 })

export const bash = (description: string, command: string, more: object = {}): ToolCall =>
  use('bash', { description, command, ...more })

export const shellWord = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`)}'`
