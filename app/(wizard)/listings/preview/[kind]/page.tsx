import type { Metadata } from 'next'
import { openListing } from '@/app/(wizard)/listings/open-listing'
import { EditsPreview } from '@/components/listings/editor/edits-preview'
import { EditsProvider } from '@/components/listings/editor/edits-provider'
import { readText, type UrlParameters } from '@/lib/search/url-parameters'

export const metadata: Metadata = { title: 'Preview your listing', robots: { index: false } }

interface Props {
  params: Promise<{ kind: string }>
  searchParams: Promise<UrlParameters>
}

export default async function PreviewListingPage({ params, searchParams }: Props) {
  const [{ kind }, { id }] = await Promise.all([params, searchParams])
  return (
    <EditsProvider {...await openListing(kind, readText(id))}>
      <EditsPreview />
    </EditsProvider>
  )
}
