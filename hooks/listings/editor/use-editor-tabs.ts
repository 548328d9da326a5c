import { useSearchParams } from 'next/navigation'
import { useEffect, useRef, useState } from 'react'
import { focusFirstError } from '@/hooks/ui/use-error-focus'
import { pageOfTab, tabPath } from '@/lib/listings/drafts/draft-tabs'
import { publishingProblems } from '@/lib/listings/drafts/draft-values'
import { useEdits } from './use-edits'

/** The open tab, which the address keeps for a reload, and the pages that hold errors. */
export function useEditorTabs() {
  const { listing, listingForm, values, base } = useEdits()
  const { trigger } = listingForm.form
  const parameters = useSearchParams()
  const formRef = useRef<HTMLFormElement>(null)
  const [page, setPage] = useState(() => pageOfTab(listing.type, parameters.get('tab')))
  const [refusals, setRefusals] = useState(parameters.has('startValidation') ? 1 : 0)

  useEffect(() => {
    // The errors are drawn by the next frame.
    if (refusals > 0) void trigger().then(() => requestAnimationFrame(() => focusFirstError(formRef.current)))
  }, [refusals, trigger])

  const isLive = listing.status === 'public'
  useEffect(() => {
    if (isLive) void trigger()
  }, [isLive, page, trigger])

  const hasLostPhotos = Boolean(base.values.photos?.length) && !values.photos?.length
  useEffect(() => {
    if (hasLostPhotos) void trigger('photos')
  }, [hasLostPhotos, trigger])

  function open(next: number) {
    setPage(next)
    history.replaceState(null, '', tabPath(listing, next))
  }

  return {
    formRef,
    page,
    open,
    wrongPages: new Set(publishingProblems(listing.type, values).map((problem) => problem.page)),
    /** A draft's gaps are not errors until its owner tries to publish it. */
    isJudged: isLive || refusals > 0,
    showErrors: (wrongPage: number | null) => {
      if (wrongPage === null) return
      open(wrongPage)
      setRefusals((count) => count + 1)
    },
  }
}
