import type { Metadata } from 'next'
import { openListing } from '@/app/(wizard)/listings/open-listing'
import { EditsProvider } from '@/components/listings/editor/edits-provider'
import { ListingEditor } from '@/components/listings/editor/listing-editor'

export const metadata: Metadata = { title: 'Edit your listing', robots: { index: false } }

interface Props {
  params: Promise<{ kind: string; id?: string[] }>
}

export default async function EditListingPage({ params }: Props) {
  const { kind, id } = await params
  return (
    <EditsProvider {...await openListing(kind, id?.join('/'))}>
      <ListingEditor />
    </EditsProvider>
  )
}
