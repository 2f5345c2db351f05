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
  sessions: { scope(id: string): Context }
  conversation: { input: { for(scope: Context): { setDraft(text: string): void } } }
}

type Session = { sessionId: string }
/** `images` before 0.2. */
type Envelope = { images?: number; attachments?: number }

/** Handles in the page a command that the server has added with `addSlashCommand`. */
export function takeSlashCommand(ctx: Context, command: TakenCommand): void {
  const { name } = command
  const token = `/${name}`
  const claimOf = ({ sessionId }: Session, typed: string | undefined): object | undefined => {
    const submit = (input: string): Promise<object> => command.submit(sessionId, input)
    return typed === token ? { name, token: `${token} `, hint: command.hint(), submit } : undefined
  }
  const source = {
    trigger: '/',
    name,
    showGroupTitle: false,
    candidates: async () => [],
    onPick() {},
    matchSpace: (session: Session, typed: string) => (typed === token ? { claim: claimOf(session, typed) } : undefined),
    matchClaim: async (session: Session, typed: string) => claimOf(session, typed),
    async matchEnter(session: Session, line: string, _: AbortSignal, { images, attachments = images }: Envelope) {
      const claim = claimOf(session, line.split(/\s/, 1)[0])
      if (claim && attachments) throw new Error(command.noAttachments())
      return claim && { claim }
    },
  }
  ctx.inject(['inputTriggers', 'commandUi', 'sessions', 'conversation'], scope => {
    const { inputTriggers, commandUi, sessions, conversation } = scope as unknown as Services
    const ui = {
      kind: 'popupSelect',
      options: ({ sessionId }: Session) => command.choices(sessionId),
      onSelect: ({ id }: { id: string }, { sessionId }: Session) =>
        conversation.input.for(sessions.scope(sessionId)).setDraft(`${token} ${id} `),
    }
    scope.effect(() => inputTriggers.registerSource(source))
    scope.effect(() => commandUi.decorate({ name, available: () => true, ui }))
  })
}
