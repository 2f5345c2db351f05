import { type MarkdownProps, MarkdownText } from '@dsh-subagent-suite/host/primitives'
import { type ReactNode, useLayoutEffect, useRef } from 'react'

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
export function Markdown({ text, ...wording }: MarkdownProps): ReactNode {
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
  return (
    <div ref={root} className="sas-markdown">
      <MarkdownText text={inert} {...wording} />
    </div>
  )
}
