import { useMutation } from '@tanstack/react-query'
import { useRef } from 'react'
import { useApi, useShowAlert } from '@/hooks/app-context'
import { messageOf } from '@/lib/api/api-error'
import { createListingOnce, publishListing } from '@/lib/listing/draft-publishing'
import type { SavedListing } from '@/lib/listing/draft-storage'
import { LISTING_ALERT_MS, LISTING_MESSAGES } from '@/lib/listing/messages'
import { useCheckListing } from './use-check-listing'
import { useDraft } from './use-draft'

type Status = SavedListing['status']

export function useSaveListing() {
  const api = useApi()
  const showAlert = useShowAlert()
  const { slot, draft, update } = useDraft()
  const { canSave } = useCheckListing()
  // A second click can arrive before the render that disables the button.
  const hasStarted = useRef(false)

  const { mutate, isPending, variables } = useMutation({
    // Offline, it should fail at once and say so rather than wait.
    networkMode: 'always',
    async mutationFn(status: Status) {
      const id = await createListingOnce(api, slot.type, draft, (attempt) => update({ attempt }))
      update({ saved: { id, status: 'draft' } })
      if (status === 'public') update({ saved: await publishListing(api, id) })
    },
    onError(error) {
      hasStarted.current = false
      showAlert({
        type: 'error',
        title: LISTING_MESSAGES.notSaved,
        text: messageOf(error),
        timer: LISTING_ALERT_MS,
      })
    },
  })

  return {
    /** The status being saved, if any. */
    saving: isPending ? variables : null,
    save: (status: Status) => {
      if (hasStarted.current || draft.saved || !canSave(status)) return
      hasStarted.current = true
      mutate(status)
    },
  }
}
