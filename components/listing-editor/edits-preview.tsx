'use client'

import { useSearchParams } from 'next/navigation'
import { useEffect, useEffectEvent } from 'react'
import { ClashNotice } from '@/components/own-listings/clash-notice'
import { ListingPreview } from '@/components/wizard/listing-preview'
import { useEdits } from '@/hooks/listing-editor/use-edits'
import { useSaveEdits } from '@/hooks/listing-editor/use-save-edits'
import { useGoTo } from '@/hooks/shell/use-go-to'
import { pageOfTab, tabPath, tabPathWithErrors } from '@/lib/listing/draft-tabs'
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
