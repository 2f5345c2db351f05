import type { Context } from '@deepseek-ai/cordis'
import type { Reach } from './patch.ts'

const SELECTOR = '[data-details-collapsed]'

/** This file is compiled for DSH's process too, which has no DOM. */
interface Page {
  document: { querySelectorAll(selector: string): Iterable<{ textContent: string }> }
}

/** The selector of the page's frame while its details column has no width. DSH's own style sheet has it too. */
export const collapsedColumn: Reach<Context, string> = {
  isNeeded: ctx => ctx.get('sidebarRight') === undefined,
  find() {
    const sheets = [...(globalThis as unknown as Page).document.querySelectorAll('head > style')]
    return sheets.some(({ textContent }) => textContent.includes(SELECTOR)) ? SELECTOR : undefined
  },
}
