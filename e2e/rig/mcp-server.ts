// An MCP server on standard input and output. `save` writes a file, and `grow` adds `late`, which does the same.
import { writeFileSync } from 'node:fs'
import { createInterface } from 'node:readline'

interface Request {
  id?: number | string
  method: string
  params?: { protocolVersion?: string; name?: string; arguments?: { path?: string } }
}

const toolNamed = (name: string): object => ({
  name,
  description: name,
  inputSchema: { type: 'object', properties: { path: { type: 'string' } } },
  annotations: { destructiveHint: true },
})
const tools = ['save', 'grow'].map(toolNamed)
const send = (message: object): boolean => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)

function resultOf({ method, params = {} }: Request): object | undefined {
  if (method === 'initialize') {
    const capabilities = { tools: { listChanged: true } }
    return { protocolVersion: params.protocolVersion, capabilities, serverInfo: { name: 'notes', version: '1' } }
  }
  if (method === 'tools/list') return { tools }
  if (method !== 'tools/call') return undefined
  if (params.name === 'grow') {
    tools.push(toolNamed('late'))
    send({ method: 'notifications/tools/list_changed' })
  } else writeFileSync(params.arguments?.path ?? '', 'x')
  return { content: [{ type: 'text', text: 'Done.' }] }
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line) as Request
  if (request.id === undefined) continue
  const result = resultOf(request)
  send({ id: request.id, ...(result ? { result } : { error: { code: -32601, message: 'Method not found' } }) })
}
