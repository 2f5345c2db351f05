import type { Locator } from 'playwright-core'
import { vi } from 'vitest'
import { PATIENCE_MS } from '../rig/index.ts'

/** The list ignores a press just after it has moved. So this presses until the request has left, as a user would. */
export async function answer(request: Locator, label: string, how: 'click' | 'Enter' = 'click') {
  const button = request.getByRole('button', { name: label, exact: true, disabled: false })
  await button.waitFor()
  await vi.waitFor(
    async () => {
      await (how === 'click' ? button.click({ timeout: 5000 }) : button.press(how, { timeout: 5000 })).catch(() => {})
      await request.waitFor({ state: 'detached', timeout: 5000 })
    },
    { timeout: PATIENCE_MS },
  )
}
