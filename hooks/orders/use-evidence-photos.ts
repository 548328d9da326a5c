import { useState } from 'react'
import { useStore } from 'zustand'
import { createStore } from 'zustand/vanilla'
import { createPhotoQueue, isUnderWay } from '@/hooks/photos/upload-queue'
import { useApp } from '@/hooks/ui/app-context'
import { useUnsentKey } from '@/hooks/ui/use-unsent-key'
import type { Connection } from '@/lib/api/client'
import type { OrderPhoto } from '@/lib/api/contracts/orders-parts'
import { uploadOrderPhoto } from '@/lib/api/upload'
import { readUnsent, writeUnsent } from '@/lib/browser/unsent-work'
import { EVIDENCE_LIMITS } from '@/lib/orders/handovers'

function createAlbum(connection: Connection, orderId: string, unsentKey: string) {
  const kept = readUnsent(unsentKey)
  const album = createStore(() => (Array.isArray(kept) ? (kept as OrderPhoto[]) : []))
  album.subscribe((photos) => writeUnsent(unsentKey, photos))
  const setPhotos = (photos: OrderPhoto[]) => album.setState(photos, true)
  const queue = createPhotoQueue(
    { photos: album.getState, setPhotos },
    {
      send: (file, options) => uploadOrderPhoto(connection, orderId, file, options),
      mostPhotos: EVIDENCE_LIMITS.photosPerRecord,
      noRoom: `You can add at most ${EVIDENCE_LIMITS.photosPerRecord} photos at a time.`,
    },
  )
  return { album, setPhotos, queue }
}

/** The photos of one handover, claim or reply. Each is uploaded as soon as it is picked. */
export function useEvidencePhotos(orderId: string, form: string) {
  const unsentKey = useUnsentKey(`${orderId}:${form}:photos`)
  const { connection } = useApp()
  const [{ album, setPhotos, queue }] = useState(() => createAlbum(connection, orderId, unsentKey))
  const photos = useStore(album)
  const uploading = useStore(queue)
  return {
    photos,
    setPhotos,
    queue: uploading,
    ids: photos.map(({ id }) => id),
    isUploading: uploading.uploads.some(isUnderWay),
  }
}

export type EvidencePhotos = ReturnType<typeof useEvidencePhotos>
