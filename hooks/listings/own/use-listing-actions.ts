import { useApi } from '@/hooks/ui/app-context'
import { useGoTo } from '@/hooks/ui/use-go-to'
import type { OwnListing } from '@/lib/api/contracts/listings'
import { LISTING_ALERT_MS, LISTING_MESSAGES } from '@/lib/listings/messages'
import { routes } from '@/lib/routes/routes'
import { countOf } from '@/lib/text/count-of'
import { useReportedAction } from './use-reported-action'

/** An alert has room to name only a few. Each row says what it lacks. */
const REFUSALS_NAMED = 3

const idsOf = (listings: OwnListing[]) => listings.map(({ id }) => id)

export function usePublishListings() {
  const api = useApi()
  return useReportedAction(async (listings: OwnListing[]) => {
    const { errors } = await api('POST /api/settings/listings/public', { body: { ids: idsOf(listings) } })
    const refusals = listings.flatMap(({ id, name }) => (errors[id] ? `${name}: ${errors[id][0]}` : []))
    if (refusals.length === 0) {
      return {
        text:
          listings.length === 1 ? LISTING_MESSAGES.published : `${listings.length} listings are now live.`,
      }
    }
    return {
      type: 'error',
      title: `${listings.length - refusals.length} published, ${refusals.length} not ready`,
      text: refusals.slice(0, REFUSALS_NAMED).join('\n'),
      timer: LISTING_ALERT_MS,
    }
  })
}

export function useUnpublishListings() {
  const api = useApi()
  return useReportedAction(async (listings: OwnListing[]) => {
    await api('POST /api/settings/listings/draft', { body: { ids: idsOf(listings) } })
    return { text: `${countOf(listings.length, 'listing')} moved to draft. Open orders go ahead.` }
  })
}

export function useDuplicateListing() {
  const api = useApi()
  const goTo = useGoTo()
  return useReportedAction(async ({ id, type }: OwnListing) => {
    const { listing_id } = await api('POST /api/settings/listings/{id}/duplicate', { params: { id } })
    goTo(routes.editListing({ type, id: listing_id }))
    return { text: 'The copy is saved as a draft.' }
  })
}

export function useDeleteListing() {
  const api = useApi()
  return useReportedAction(async ({ id }: OwnListing) => {
    await api('DELETE /api/settings/listings/{id}', { params: { id } })
    return { text: 'Deleted!' }
  })
}
