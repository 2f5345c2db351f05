// DSH's components under the same names in every version. They load only in a page, so they have their own entry.
import * as primitives from '@deepseek-ai/dsh-client-ui-primitives'
import { type ComponentType, type ReactNode, useMemo } from 'react'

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

/** HTML in the text stays text, but DSH fetches every image that it names. */
export function MarkdownText({ text, copyLabel, copiedLabel, footnotes }: MarkdownProps): ReactNode {
  // DSH reads `codeLabels` before 0.2, and `labels` from then on.
  const wording = useMemo(() => {
    const code = { copyLabel, copiedLabel }
    return { codeLabels: code, labels: { code, footnotes } }
  }, [copyLabel, copiedLabel, footnotes])
  return <primitives.MarkdownText text={text} {...wording} />
}
