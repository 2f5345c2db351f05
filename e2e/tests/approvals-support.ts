import type { Locator } from 'playwright-core'
import { expect } from 'vitest'

/** The list ignores a press just after it has moved. So this presses until the request has left, as a user would. */
export async function answer(request: Locator, label: string, how: 'click' | 'Enter' = 'click') {
  const button = request.getByRole('button', { name: label, exact: true, disabled: false })
  await button.waitFor()
  await expect
    .poll(async () => {
      await (how === 'click' ? button.click({ timeout: 5000 }) : button.press(how, { timeout: 5000 })).catch(() => {})
      await request.waitFor({ state: 'detached', timeout: 5000 }).catch(() => {})
      return request.count()
    })
    .toBe(0)
}
