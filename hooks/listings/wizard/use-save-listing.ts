import { useMutation } from '@tanstack/react-query'
import { useRef } from 'react'
import { useApi, useShowAlert } from '@/hooks/ui/app-context'
import { messageOf } from '@/lib/api/api-error'
import { randomKey } from '@/lib/browser/random-key'
import { createListing, publishListing } from '@/lib/listings/drafts/draft-publishing'
import type { ListingStatus } from '@/lib/listings/listing'
import { LISTING_ALERT_MS, LISTING_MESSAGES } from '@/lib/listings/messages'
import { useCheckDraft } from './use-check-listing'
import { useDraft } from './use-draft'

export function useSaveListing() {
  const api = useApi()
  const showAlert = useShowAlert()
  const { slot, draft, update } = useDraft()
  const { canSave } = useCheckDraft()
  // A second click can arrive before the render that disables the button.
  const hasStarted = useRef(false)

  const { mutate, isPending, variables } = useMutation({
    // Offline, it should fail at once and say so rather than wait.
    async mutationFn(status: ListingStatus) {
      const { values, idempotencyKey = randomKey() } = draft
      update({ idempotencyKey })
      const id = await createListing(api, slot.type, values, idempotencyKey)
      update({ saved: { id, status: 'draft' } })
      if (status === 'public') update({ saved: await publishListing(api, id) })
    },
    onSettled() {
      hasStarted.current = false
    },
    onError(error) {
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
    save: (status: ListingStatus) => {
      if (hasStarted.current || draft.saved || !canSave(status)) return
      hasStarted.current = true
      mutate(status)
    },
  }
}
