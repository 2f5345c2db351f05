import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '../dsh.ts'

export interface SlashCommand {
  name: string
  description: string
  handler(call: { agent: Agent; rawInput: string }): Promise<{ kind: 'success' | 'error'; text: string }>
}

/** The command declares no input, so DSH's page leaves a line that has arguments to `takeSlashCommand`. */
export function addSlashCommand(ctx: Context, command: SlashCommand): void {
  ctx.inject(['commands'], scope => {
    const commands = scope.get('commands') as unknown as { register(command: SlashCommand): unknown }
    commands.register(command)
  })
}
