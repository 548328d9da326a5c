import { ListingShelf } from '@/components/search/browse/listing-shelf'
import { searchFilterOf, type SearchState } from '@/lib/search/search-address'
import { pageContext } from '@/server/flows/page-context'
import { searchListings } from '@/server/search'

export async function Shelf({ search }: { search: SearchState }) {
  const { runtime } = await pageContext()
  const results = await searchListings(runtime, searchFilterOf(search), 1)
  return <ListingShelf search={search} results={results} currency={runtime.config.currency} />
}
