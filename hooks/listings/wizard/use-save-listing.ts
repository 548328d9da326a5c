import { useApi, useShowAlert } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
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

  const { mutate, isPending, variables } = useSingleMutation({
    // Offline, it should fail at once and say so rather than wait.
    async mutationFn(status: ListingStatus) {
      const { values, idempotencyKey = randomKey() } = draft
      update({ idempotencyKey })
      const id = await createListing(api, slot.type, values, idempotencyKey)
      update({ saved: { id, status: 'draft' } })
      if (status === 'public') update({ saved: await publishListing(api, id) })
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
      if (!draft.saved && canSave(status)) mutate(status)
    },
  }
}
