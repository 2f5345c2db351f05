// DSH's page would clear the composer even when a command is refused, and completes no arguments.
import type { Context } from '@deepseek-ai/cordis'

export interface TakenCommand {
  name: string
  hint(): string
  /** Refuses a line that comes with files or images. */
  noAttachments(): string
  /** Offered for the first argument, when the command is picked from the menu or sent bare. */
  choices(sessionId: string): Promise<{ id: string; label: string; detail: string }[]>
  /** The text is shown over the composer, which keeps the line after an error. */
  submit(sessionId: string, input: string): Promise<{ kind: 'success' | 'error'; text: string }>
}

interface Services {
  inputTriggers: { registerSource(source: object): () => void }
  commandUi: { decorate(decoration: object): () => void }
  sessions: { scope(id: string): Context | undefined }
  conversation: { input: { for(scope: Context): Composer } }
}

interface Composer {
  setDraft(text: string): void
  /** From 0.2 on. */
  focus?(): void
}

type Session = { sessionId: string }
/** `images` before 0.2. */
type Envelope = { images?: number; attachments?: number }

/** Handles in the page a command that the server has added with `addSlashCommand`. */
export function takeSlashCommand(ctx: Context, command: TakenCommand): void {
  ctx.inject(['inputTriggers', 'commandUi', 'sessions', 'conversation'], scope => take(scope, command))
}

function take(ctx: Context, command: TakenCommand): void {
  const { inputTriggers, commandUi, sessions, conversation } = ctx as unknown as Services
  const { name } = command
  const token = `/${name}`
  function composerOf({ sessionId }: Session): Composer | undefined {
    const scope = sessions.scope(sessionId)
    return scope && conversation.input.for(scope)
  }
  function claimOf(session: Session): object {
    // The composer is locked while a command runs, which takes the focus from it.
    const refocus = (): unknown => document.activeElement === document.body && composerOf(session)?.focus?.()
    const submit = (input: string): Promise<object> =>
      command.submit(session.sessionId, input).finally(() => setTimeout(refocus))
    return { name, token: `${token} `, hint: command.hint(), submit }
  }
  const source = {
    trigger: '/',
    name,
    showGroupTitle: false,
    candidates: async () => [],
    onPick() {},
    matchSpace: (session: Session, typed: string) => (typed === token ? { claim: claimOf(session) } : undefined),
    matchClaim: async (session: Session, typed: string) => (typed === token ? claimOf(session) : undefined),
    async matchEnter(session: Session, line: string, _: AbortSignal, { images, attachments = images }: Envelope) {
      if (line.split(/\s/, 1)[0] !== token) return undefined
      if (attachments) throw new Error(command.noAttachments())
      return { claim: claimOf(session) }
    },
  }
  // Before 0.2, DSH's list of choices does not give the focus back.
  let typedIn: Element | null = null
  const ui = {
    kind: 'popupSelect',
    options({ sessionId }: Session) {
      typedIn = document.activeElement
      return command.choices(sessionId)
    },
    onSelect({ id }: { id: string }, session: Session) {
      composerOf(session)?.setDraft(`${token} ${id} `)
      if (typedIn instanceof HTMLTextAreaElement) typedIn.focus()
    },
  }
  ctx.effect(() => inputTriggers.registerSource(source))
  ctx.effect(() => commandUi.decorate({ name, available: () => true, ui }))
}
