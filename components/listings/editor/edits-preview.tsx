'use client'

import { useSearchParams } from 'next/navigation'
import { useEffect, useEffectEvent } from 'react'
import { ClashNotice } from '@/components/listings/own/clash-notice'
import { ListingPreview } from '@/components/listings/wizard/listing-preview'
import { useEdits } from '@/hooks/listings/editor/use-edits'
import { useSaveEdits } from '@/hooks/listings/editor/use-save-edits'
import { useGoTo } from '@/hooks/ui/use-go-to'
import { pageOfTab, tabPath, tabPathWithErrors } from '@/lib/listings/drafts/draft-tabs'
import { EditorFrame } from './editor-frame'

export function EditsPreview() {
  const goTo = useGoTo()
  const { listing, values } = useEdits()
  const backPath = tabPath(listing, pageOfTab(listing.type, useSearchParams().get('tab')))
  const pathToMend = (page: number) => tabPathWithErrors(listing, page)
  const saver = useSaveEdits((page) => goTo(page === null ? backPath : pathToMend(page)))

  const requireTitle = useEffectEvent(saver.hasTitle)
  useEffect(() => {
    requireTitle()
  }, [])

  return (
    <EditorFrame wide saver={saver} switchView={{ label: 'Edit', onClick: () => goTo(backPath) }}>
      <ClashNotice clashes={listing.clashes} className="mb-6" />
      <ListingPreview values={values} pathToMend={pathToMend} />
    </EditorFrame>
  )
}
