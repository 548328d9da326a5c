import pLimit from 'p-limit'
import { createStore } from 'zustand/vanilla'
import { messageOf } from '@/lib/api/api-error'
import type { Connection } from '@/lib/api/client'
import type { Photo } from '@/lib/api/contracts/photos'
import { uploadPhoto, type UploadOptions } from '@/lib/api/upload'
import { LIMITS } from '@/lib/site/limits'

const UPLOADS_AT_ONCE = 3

export const PHOTO_MEGABYTES = LIMITS.photoBytes / 1024 ** 2

const TOO_LARGE = `It is larger than the limit of ${PHOTO_MEGABYTES} MB.`
const NO_ROOM = `A listing can have at most ${LIMITS.photosPerListing} photos.`
const INTERRUPTED = 'The upload did not finish. Check your connection and try again.'

export interface Upload {
  /** Rises in the order in which the files were picked. */
  id: number
  file: File
  state: 'waiting' | 'sending' | 'failed'
  progress: number
  failure?: string
}

interface UploadQueue {
  uploads: Upload[]
  add: (files: File[]) => void
  retry: (upload: Upload) => void
  remove: (upload: Upload) => void
}

interface Album<Stored> {
  photos: () => Stored[]
  setPhotos: (photos: Stored[]) => void
}

interface Destination<Stored> {
  send: (file: File, options: UploadOptions) => Promise<Stored>
  mostPhotos: number
  /** The refusal of a photo past that number. */
  noRoom: string
}

export const isTooLarge = (file: File) => file.size > LIMITS.photoBytes

export const isUnderWay = ({ state }: Upload) => state !== 'failed'

export const createUploadQueue = (connection: Connection, album: Album<Photo>) =>
  createPhotoQueue(album, {
    send: (file, options) => uploadPhoto(connection, file, options),
    mostPhotos: LIMITS.photosPerListing,
    noRoom: NO_ROOM,
  })

export function createPhotoQueue<Stored extends { id: string }>(
  album: Album<Stored>,
  { send, mostPhotos, noRoom }: Destination<Stored>,
) {
  let lastId = 0
  const inTurn = pLimit(UPLOADS_AT_ONCE)
  const requests = new Map<number, AbortController>()
  const uploadIdOfPhoto = new Map<string, number>()

  /** Photos keep the order in which they were picked, whichever finishes first. */
  function addToAlbum(photo: Stored, uploadId: number) {
    const photos = album.photos().filter(({ id }) => id !== photo.id)
    const later = photos.findIndex(({ id }) => (uploadIdOfPhoto.get(id) ?? 0) > uploadId)
    uploadIdOfPhoto.set(photo.id, uploadId)
    photos.splice(later === -1 ? photos.length : later, 0, photo)
    album.setPhotos(photos)
  }

  return createStore<UploadQueue>((set, get) => {
    const change = (id: number, changes: Partial<Upload>) =>
      set({ uploads: get().uploads.map((upload) => (upload.id === id ? { ...upload, ...changes } : upload)) })

    function refusalOf(file: File) {
      if (isTooLarge(file)) return TOO_LARGE
      const taken = album.photos().length + get().uploads.filter(isUnderWay).length
      return taken >= mostPhotos ? noRoom : undefined
    }

    function enqueue({ id, file }: Pick<Upload, 'id' | 'file'>) {
      const failure = refusalOf(file)
      const upload: Upload = { id, file, state: failure ? 'failed' : 'waiting', progress: 0, failure }
      const others = get().uploads.filter((other) => other.id !== id)
      set({ uploads: [...others, upload].sort((a, b) => a.id - b.id) })
      if (!failure) void inTurn(sendNext)
    }

    async function sendNext() {
      const upload = get().uploads.find(({ state }) => state === 'waiting')
      if (!upload) return
      const request = new AbortController()
      requests.set(upload.id, request)
      change(upload.id, { state: 'sending' })
      try {
        const onProgress = (progress: number) => change(upload.id, { progress })
        addToAlbum(await send(upload.file, { onProgress, signal: request.signal }), upload.id)
        get().remove(upload)
      } catch (error) {
        change(upload.id, { state: 'failed', failure: messageOf(error, INTERRUPTED) })
      }
      requests.delete(upload.id)
    }

    return {
      uploads: [],
      add: (files) => files.forEach((file) => enqueue({ id: ++lastId, file })),
      retry: enqueue,
      remove({ id }) {
        requests.get(id)?.abort()
        set({ uploads: get().uploads.filter((upload) => upload.id !== id) })
      },
    }
  })
}
