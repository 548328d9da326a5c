import { BrowsePage, type BrowseSubject } from '@/components/search/browse/browse-page'
import { LinkPills } from '@/components/search/browse/link-pills'
import type { ListingType } from '@/lib/listings/listing'
import { categoryLinks } from '@/lib/search/browse-links'
import { pageContext } from '@/server/flows/page-context'
import { categoryTree } from '@/server/listings'
import { countListingsOfType } from '@/server/search'
import { Shelf } from './shelf'

/** All gear, or all studios. */
export async function TypePage({ type, subject }: { type: ListingType; subject: BrowseSubject }) {
  const { db } = (await pageContext()).runtime
  const [categories, counts] = await Promise.all([categoryTree(db, type), countListingsOfType(db, type)])

  return (
    <BrowsePage subject={subject}>
      <LinkPills links={categoryLinks(categories, counts)} />
      <Shelf search={{ type }} />
    </BrowsePage>
  )
}
