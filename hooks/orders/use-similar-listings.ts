import { useQuery } from '@tanstack/react-query'
import { useApi } from '@/hooks/ui/app-context'
import type { Order } from '@/lib/api/contracts/orders'
import { fromWireDay, toWireDay, wireRange } from '@/lib/calendar/day'
import { DEFAULT_RADIUS_KM, type SearchState } from '@/lib/search/search-address'

const MOST_SHOWN = 3

function daysLeftOf(order: Order) {
  const today = fromWireDay(order.today)
  const { start, end } = wireRange(order)
  return end < today ? undefined : { start: start < today ? today : start, end }
}

/** Listings of the same kind and place as the order's first, free on its dates, and the search that finds them. */
export function useSimilarListings(order: Order) {
  const api = useApi()
  const dates = daysLeftOf(order)
  const [first] = order.listings

  async function find() {
    // The owner may have unpublished it, and then only its type is known.
    const listing = await api('GET /api/products/{key}', { params: { key: `${first?.id}` } }).catch(
      () => null,
    )
    const categoryIds = listing ? [(listing.parent_category ?? listing.category).id] : undefined
    const place = listing ? { name: listing.location.suburb, ...listing.location.coords } : undefined
    const { items } = await api('POST /api/products/filter', {
      query: {},
      body: {
        type: first?.type,
        category_id: categoryIds,
        ...(place && { lat: place.lat, long: place.long, radius_km: DEFAULT_RADIUS_KM }),
        ...(dates && { start_date: toWireDay(dates.start), end_date: toWireDay(dates.end) }),
      },
    })
    const others = items.filter(({ id }) => !order.listings.some((line) => line.id === id))
    const search: SearchState =
      others.length > 0 ? { type: first?.type, categoryIds, place, dates } : { dates }
    return { listings: others.slice(0, MOST_SHOWN), search }
  }

  const { data, isPending } = useQuery({ queryKey: ['similar-listings', order.order_id], queryFn: find })
  return { listings: data?.listings ?? [], search: data?.search ?? { dates }, isPending }
}
