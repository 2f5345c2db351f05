import { Button, Icon, type IconName } from '@dsh-subagent-suite/host/primitives'
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react'
import { useSharedText } from '../wording.ts'

export function IconButton(props: { icon: IconName; label: string; onClick: () => void }): ReactNode {
  return (
    <button
      type="button"
      className="sas-icon-button"
      aria-label={props.label}
      title={props.label}
      onClick={props.onClick}
    >
      <Icon name={props.icon} />
    </button>
  )
}

export function Failure({ children }: { children?: string }): ReactNode {
  return (
    children && (
      <p role="alert" className="sas-failure">
        {children}
      </p>
    )
  )
}

/** Shows some of a long list, and a button for more. */
export function More({ left, onClick }: { left: number; onClick: () => void }): ReactNode {
  const t = useSharedText()
  return (
    left > 0 && (
      <Button size="sm" onClick={onClick}>
        {t('more', { count: left })}
      </Button>
    )
  )
}

/** Handles Escape, and keeps it from also closing the surrounding panel or dialog. */
export const onEscape =
  (act: () => void) =>
  (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.nativeEvent.isComposing) return
    event.stopPropagation()
    act()
  }

export interface Disclosure {
  isOpen: boolean
  open(this: void): void
  /** Gives the focus back to the control that opened it. */
  close(this: void): void
}

/** While `isHeld`, it is open whether or not a control opened it. */
export function useDisclosure(isHeld = false): Disclosure {
  const [opener, setOpener] = useState<Element | null>()
  return {
    isOpen: isHeld || opener !== undefined,
    open: () => setOpener(document.activeElement),
    close() {
      if (opener instanceof HTMLElement) opener.focus()
      setOpener(undefined)
    },
  }
}

interface ConfirmProps {
  question: string
  verb: string
  onConfirm: () => void
  onCancel: () => void
  /** More that the user should know before answering. */
  children?: ReactNode
}

export function Confirm({ question, verb, onConfirm, onCancel, children }: ConfirmProps): ReactNode {
  const t = useSharedText()
  const id = useId()
  return (
    <div className="sas-confirm" role="group" aria-labelledby={id} onKeyDown={onEscape(onCancel)}>
      <p id={id}>{question}</p>
      {children}
      <div className="sas-buttons">
        <Button size="sm" variant="outline" autoFocus onClick={onCancel}>
          {t('cancel')}
        </Button>
        <Button size="sm" variant="outline" className="sas-danger" onClick={onConfirm}>
          {verb}
        </Button>
      </div>
    </div>
  )
}
