import { useMutation } from '@tanstack/react-query'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { useCheckListing } from '@/hooks/listings/wizard/use-check-listing'
import { useApi, useShowAlert } from '@/hooks/ui/app-context'
import { messageOf } from '@/lib/api/api-error'
import type { EditableListing } from '@/lib/api/contracts/listings'
import { haveSameValues } from '@/lib/listings/drafts/draft-differences'
import type { Edits } from '@/lib/listings/drafts/draft-edits'
import { saveEdits } from '@/lib/listings/drafts/draft-revising'
import type { ListingStatus } from '@/lib/listings/listing'
import { LISTING_ALERT_MS, LISTING_MESSAGES } from '@/lib/listings/messages'
import { useEdits } from './use-edits'

const NEWS_OF_STATUS = { public: LISTING_MESSAGES.published, draft: LISTING_MESSAGES.savedAsDraft }

interface Attempt extends Edits {
  status: ListingStatus
}

export function useSaveEdits(showPage: (page: number | null) => void) {
  const api = useApi()
  const router = useRouter()
  const showAlert = useShowAlert()
  const { listing, listingForm, base, values, startFrom, show, withChanges } = useEdits()
  const { hasTitle, canSave } = useCheckListing(showPage, listing.status === 'public')
  const [rival, setRival] = useState<EditableListing | null>(null)

  function finish(saved: EditableListing, attempt: Attempt) {
    const hasTypedSince = !haveSameValues(attempt.values, listingForm.form.getValues())
    if (hasTypedSince) startFrom(saved)
    else show(saved)
    showAlert({
      text: saved.status === listing.status ? LISTING_MESSAGES.updated : NEWS_OF_STATUS[saved.status],
    })
    // Otherwise Back would bring the older version out of the router's cache.
    router.refresh()
  }

  const { mutate, isPending, variables } = useMutation({
    // Offline, it should fail at once and say so rather than wait.
    mutationFn: ({ status, ...edits }: Attempt) =>
      saveEdits(api, listing, edits, status === listing.status ? undefined : status),
    onSuccess(outcome, attempt) {
      setRival('rival' in outcome ? outcome.rival : null)
      if ('saved' in outcome) finish(outcome.saved, attempt)
    },
    onError: (error) =>
      showAlert({
        type: 'error',
        title: LISTING_MESSAGES.notSaved,
        text: messageOf(error),
        timer: LISTING_ALERT_MS,
      }),
  })

  return {
    hasTitle,
    /** The status being saved, if any. */
    saving: isPending ? variables.status : null,
    save: (status: ListingStatus) => {
      if (!isPending && canSave(status)) mutate({ base, values, status })
    },
    conflict: rival &&
      variables && {
        rival,
        keepMine: () => {
          // A plain save must not publish what was unpublished elsewhere, nor the reverse.
          const status = variables.status === listing.status ? rival.status : variables.status
          mutate({ ...show(rival, withChanges(rival)), status })
        },
        takeOther: () => {
          show(rival)
          setRival(null)
        },
        postpone: () => setRival(null),
      },
  }
}

export type Saver = ReturnType<typeof useSaveEdits>
