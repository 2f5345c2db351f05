import z from '@deepseek-ai/schemastery'
import { tolerant } from '@dsh-subagent-suite/kit/plugin'

export interface Config {
  timeoutSeconds: number
}

export const fields: z<Config> = z.object({
  timeoutSeconds: z
    .natural()
    .min(1)
    .default(600)
    .description("A check that runs longer fails. The maxTimeoutMs of DSH's shell also limits it."),
})

export const Config: z<Config> = tolerant(fields)
