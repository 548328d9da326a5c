import { useRouter } from 'next/navigation'
import { useShowAlert } from '@/hooks/app-context'
import { useMayPublish } from '@/hooks/own-listings/use-may-publish'
import { toFields, publishingProblems } from '@/lib/listing/draft-values'
import { isBlank } from '@/lib/listing/field-checks'
import { LISTING_ALERT_MS, LISTING_MESSAGES, notSavedMessage } from '@/lib/listing/messages'
import { FIRST_PAGE, lastPageOf, pagePath, pagePathWithErrors } from '@/lib/listing/steps'
import { draftProblems } from '@/lib/listing/validation'
import { useListingForm } from './use-listing-form'

function scrollToTop() {
  document.documentElement.scrollTop = 0
}

/** Each check that fails says why, and leads to the page where it can be put right. */
export function useCheckListing() {
  const { type, form } = useListingForm()
  const mayPublish = useMayPublish()
  const showAlert = useShowAlert()
  const router = useRouter()

  function refuse(text: string, path: string) {
    showAlert({ type: 'error', text, timer: LISTING_ALERT_MS })
    router.push(path)
    return false
  }

  const hasTitle = () =>
    !isBlank(form.getValues('name')) ||
    refuse(LISTING_MESSAGES.titleRequired, pagePathWithErrors(type, FIRST_PAGE))

  function canSave(status: 'draft' | 'public') {
    if (!hasTitle()) return false
    const values = form.getValues()
    const problems =
      status === 'public' ? publishingProblems(type, values) : draftProblems(toFields(values), type)
    if (problems[0])
      return refuse(notSavedMessage(problems, status), pagePathWithErrors(type, problems[0].page))
    if (status === 'draft' || mayPublish) return true
    // The identity check is at the top of the last page, which may be this one.
    scrollToTop()
    return refuse(LISTING_MESSAGES.verifyToPublish, pagePath(type, lastPageOf(type)))
  }

  return { hasTitle, canSave }
}
