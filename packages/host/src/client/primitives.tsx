// DSH's components under the same names in every version. They load only in a page, so they have their own entry.
import * as primitives from '@deepseek-ai/dsh-client-ui-primitives'
import { type ComponentType, type ReactNode, useLayoutEffect, useMemo, useRef } from 'react'

export { Button, StateDot, type StateDotState } from '@deepseek-ai/dsh-client-ui-primitives'

export type IconName =
  | 'BranchOutline'
  | 'ChevronDownOutline'
  | 'ChevronLeftOutline'
  | 'CloseOutline'
  | 'EditOutline'
  | 'PlusOutline'
  | 'StopFill'
  | 'TrashOutline'

/** An icon's exported name ends in its size before 0.2, and in its weight from 0.2 on. */
export function Icon({ name, size = 14 }: { name: IconName; size?: number }): ReactNode {
  const exported = primitives as unknown as Record<string, ComponentType<{ size: number }> | undefined>
  const Glyph = ['Regular', '16', '14'].map(ending => exported[`Icon${name}${ending}`]).find(Boolean)
  return (
    <span aria-hidden style={{ display: 'inline-flex', flex: 'none' }}>
      {Glyph && <Glyph size={size} />}
    </span>
  )
}

export interface MarkdownProps {
  text: string
  copyLabel: string
  copiedLabel: string
  footnotes: string
}

/** A noncharacter, which no text should hold. */
const MARK = '\uFDD0'

function removeMarks(root: Node): void {
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.nodeValue?.includes(MARK)) text.nodeValue = text.nodeValue.replaceAll(MARK, '')
  }
}

/**
 * HTML in the text stays text, and an image becomes a link: DSH would fetch it, and its address can leak data. Only a
 * parser can tell an image from code such as `vec![1]`, so every `![` is split by a mark, which the page then drops.
 */
export function Markdown({ text, copyLabel, copiedLabel, footnotes }: MarkdownProps): ReactNode {
  const root = useRef<HTMLDivElement>(null)
  const inert = text.replaceAll('![', `!${MARK}[`)
  const hasMarks = inert !== text
  useLayoutEffect(() => {
    const element = root.current
    if (!element || !hasMarks) return undefined
    removeMarks(element)
    // Code is drawn again once its grammar has loaded.
    const observer = new MutationObserver(() => removeMarks(element))
    observer.observe(element, { subtree: true, childList: true, characterData: true })
    return () => observer.disconnect()
  }, [hasMarks])
  // The first is read before 0.2, the second from then on.
  const wording = useMemo(() => {
    const code = { copyLabel, copiedLabel }
    return { codeLabels: code, labels: { code, footnotes } }
  }, [copyLabel, copiedLabel, footnotes])
  return (
    <div ref={root} className="sas-markdown">
      <primitives.MarkdownText text={inert} {...wording} />
    </div>
  )
}
