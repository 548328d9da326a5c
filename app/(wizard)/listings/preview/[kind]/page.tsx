import type { Metadata } from 'next'
import { openListing } from '@/app/(wizard)/listings/open-listing'
import { EditsPreview } from '@/components/listings/editor/edits-preview'
import { EditsProvider } from '@/components/listings/editor/edits-provider'
import type { RouteProps } from '@/lib/routes/route-props'
import { readText } from '@/lib/search/url-parameters'

export const metadata: Metadata = { title: 'Preview your listing', robots: { index: false } }

export default async function PreviewListingPage({ params, searchParams }: RouteProps<'kind'>) {
  const [{ kind }, { id }] = await Promise.all([params, searchParams])
  return (
    <EditsProvider {...await openListing(kind, readText(id))}>
      <EditsPreview />
    </EditsProvider>
  )
}
