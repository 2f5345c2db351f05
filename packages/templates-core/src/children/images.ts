import { type Agent, modelInfoOf } from '@dsh-subagent-suite/host/agents'
import { type Images, latestImages } from '@dsh-subagent-suite/host/log'
import type { Route } from '../api.ts'
import type { Deps } from './deps.ts'

export interface Attachment {
  images?: Images
  /** For the parent, if the images cannot go. */
  note?: string
}

/** The images of the user's latest message go along with a task or a follow-up, unless the child has had them. */
export async function attachmentFor(
  { ctx, store }: Deps,
  parent: Agent,
  route: Route,
  imagesOf?: string,
): Promise<Attachment> {
  const images = latestImages(parent.session, store.get(parent.id)?.parentSessionId)
  if (!images || images.messageId === imagesOf) return {}
  if ((await modelInfoOf(ctx, route)).images === 'read') return { images }
  return {
    note: `It did not get the user's images, because ${route.model} takes none. Describe them, or choose another model.`,
  }
}
