import { createStore } from 'zustand/vanilla'
import { ApiError } from '@/lib/api/api-error'
import { randomKey } from '@/lib/browser/random-key'
import { tabStorage } from '@/lib/browser/storage'

/** A message on its way. However often it is tried, it keeps its id, so the server stores it once. */
export interface Outgoing {
  clientId: string
  text: string
  file?: File
  photoId?: string
  /** The share of the photo that has been sent, from 0 to 1. */
  progress?: number
  /** A refusal has a reason. Without one the fault may pass, and the message goes again by itself. */
  failure?: { reason?: string }
}

export interface Courier {
  deliver: (message: Outgoing, update: (changes: Partial<Outgoing>) => void) => Promise<void>
  onFailure: () => void
}

const PHOTO_LOST = { reason: 'The page was closed before its photo was sent.' }

function restore(key: string): Outgoing[] {
  const kept = tabStorage.read(key)
  return Array.isArray(kept) ? (kept as Outgoing[]) : []
}

/** A file cannot be kept, so a photo outlasts a reload only once it is uploaded. */
function keep(key: string, waiting: Outgoing[]) {
  const kept = waiting.flatMap(({ clientId, text, file, photoId, failure = {} }) =>
    text || photoId ? { clientId, text, photoId, failure: file && !photoId ? PHOTO_LOST : failure } : [],
  )
  if (kept.length > 0) tabStorage.write(key, kept)
  else tabStorage.clear(key)
}

const reasonIn = (error: unknown) =>
  error instanceof ApiError && error.status > 401 && error.status < 500 ? error.message : undefined

/** Sends one chat's messages one at a time, so that they arrive in the order they were written. */
export function createOutbox(key: string, { deliver, onFailure }: Courier) {
  const store = createStore<Outgoing[]>(() => [])
  const edit = (change: (waiting: Outgoing[]) => Outgoing[]) => store.setState(change, true)
  const update = (id: string, changes: Partial<Outgoing>) =>
    edit((waiting) =>
      waiting.map((message) => (message.clientId === id ? { ...message, ...changes } : message)),
    )
  const discard = (id: string) => edit((waiting) => waiting.filter(({ clientId }) => clientId !== id))
  const nextUp = () => store.getState().find(({ failure }) => !failure)
  let isSending = false

  async function sendAll() {
    if (isSending) return
    isSending = true
    for (let next = nextUp(); next; next = nextUp()) {
      const { clientId } = next
      try {
        await deliver(next, (changes) => update(clientId, changes))
        discard(clientId)
      } catch (error) {
        update(clientId, { failure: { reason: reasonIn(error) } })
        onFailure()
      }
    }
    isSending = false
  }

  function retry(isWanted: (message: Outgoing) => boolean) {
    edit((waiting) =>
      waiting.map((message) => (isWanted(message) ? { ...message, failure: undefined } : message)),
    )
    void sendAll()
  }

  edit(() => restore(key))
  store.subscribe((waiting) => keep(key, waiting))

  return {
    store,
    discard,
    add(text: string, file?: File) {
      edit((waiting) => [...waiting, { clientId: randomKey(), text, file }])
      void sendAll()
    },
    retry: (id: string) => retry(({ clientId }) => clientId === id),
    retryWithoutPhoto(id: string) {
      update(id, { file: undefined, photoId: undefined, progress: undefined })
      retry(({ clientId }) => clientId === id)
    },
    resume: () => retry(({ failure }) => !failure?.reason),
  }
}

export type Outbox = ReturnType<typeof createOutbox>
