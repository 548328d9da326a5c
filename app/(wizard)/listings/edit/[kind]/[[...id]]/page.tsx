import type { Metadata } from 'next'
import { EditsProvider } from '@/components/listing-editor/edits-provider'
import { ListingEditor } from '@/components/listing-editor/listing-editor'
import { openListing } from '@/app/(wizard)/listings/open-listing'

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
