import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { createStore, useStore } from 'zustand'
import { createUploadQueue, isUnderWay } from '@/hooks/photos/upload-queue'
import { useApp, type App } from '@/hooks/ui/app-context'
import { messageOf } from '@/lib/api/api-error'
import type { DraftState, GridDraft } from '@/lib/api/contracts/inventory'
import type { Photo } from '@/lib/api/contracts/photos'

interface Album extends DraftState {
  isSaving: boolean
  failure?: string
  setPhotos: (photos: Photo[]) => void
}

function createAlbum({ api }: App, { id, photos, problems }: GridDraft, onSaved: () => void) {
  return createStore<Album>((set, get) => {
    /** One call at a time, and again if the photos changed meanwhile, so that an older list never lands last. */
    async function save() {
      const sent = get().photos
      set({ isSaving: true, failure: undefined })
      try {
        const body = { photos: sent.map((photo) => photo.id) }
        const saved = await api('POST /api/settings/listings/{id}/photos', { params: { id }, body })
        if (get().photos !== sent) return void save()
        set({ problems: saved.problems, isSaving: false })
        onSaved()
      } catch (error) {
        set({ isSaving: false, failure: messageOf(error, 'Check your connection.') })
      }
    }

    return {
      photos,
      problems,
      isSaving: false,
      setPhotos(changed) {
        set({ photos: changed })
        if (!get().isSaving) void save()
      },
    }
  })
}

/** Uploads a draft's photos and saves them to it as each arrives. */
export function useDraftPhotos(draft: GridDraft) {
  const app = useApp()
  const router = useRouter()
  const [stores] = useState(() => {
    // Without the refresh, the back button would bring this page back without the new photos.
    const album = createAlbum(app, draft, () => router.refresh())
    const { setPhotos } = album.getState()
    return {
      album,
      queue: createUploadQueue(app.connection, { photos: () => album.getState().photos, setPhotos }),
    }
  })
  const album = useStore(stores.album)
  const queue = useStore(stores.queue)
  return { ...album, queue, isBusy: album.isSaving || queue.uploads.some(isUnderWay) }
}
