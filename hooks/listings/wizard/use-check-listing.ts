import { useMayPublish } from '@/hooks/listings/own/use-may-publish'
import { useApp, useShowAlert } from '@/hooks/ui/app-context'
import { useGoTo } from '@/hooks/ui/use-go-to'
import { refusalToPreview, refusalToSave, type Refusal } from '@/lib/listings/drafts/draft-refusal'
import type { ListingStatus } from '@/lib/listings/listing'
import { LISTING_ALERT_MS } from '@/lib/listings/messages'
import { lastPageOf, pagePath, pagePathWithErrors } from '@/lib/listings/steps'
import { useListingForm } from './use-listing-form'

function scrollToTop() {
  document.documentElement.scrollTop = 0
}

/** Each check that fails says why, and has the frame show the page where it can be put right. */
export function useCheckListing(showPage: (page: Refusal['page']) => void, isActive = false) {
  const { type, form } = useListingForm()
  const mayPublish = useMayPublish()
  const showAlert = useShowAlert()
  const { stores } = useApp()

  /** Otherwise "The listing is not saved." would stay beside the news that it is. */
  function closeEarlierRefusals() {
    const { alerts, closeAlert } = stores.alerts.getState()
    for (const { id, type } of alerts) if (type === 'error') closeAlert(id)
  }

  function passes(refusal: Refusal | null) {
    closeEarlierRefusals()
    if (!refusal) return true
    showAlert({ type: 'error', text: refusal.text, timer: LISTING_ALERT_MS })
    // The identity check is at the top of its page, which may be this one.
    if (refusal.page === null) scrollToTop()
    showPage(refusal.page)
    return false
  }

  return {
    hasTitle: () => passes(refusalToPreview(form.getValues())),
    canSave: (status: ListingStatus) =>
      passes(refusalToSave(form.getValues(), { type, status, mayPublish, isActive })),
  }
}

export function useCheckDraft() {
  const { type } = useListingForm()
  const goTo = useGoTo()
  return useCheckListing((page) =>
    goTo(page === null ? pagePath(type, lastPageOf(type)) : pagePathWithErrors(type, page)),
  )
}
