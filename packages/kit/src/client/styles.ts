import type { Context } from '@deepseek-ai/cordis'

/** DSH serves no stylesheet for a plugin. */
export function addStyles(ctx: Context, ...sheets: string[]): void {
  ctx.effect(() => {
    const style = Object.assign(document.createElement('style'), { textContent: sheets.join('\n') })
    document.head.append(style)
    return () => style.remove()
  })
}
