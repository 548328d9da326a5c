import { messageOf } from '@/lib/api/api-error'
import type { ApiClient } from '@/lib/api/client'
import { cleanLine } from '@/lib/text/clean-text'
import type { Attempt, Draft, SavedListing } from './draft-storage'
import { toFields } from './draft-values'
import type { ListingType } from './fields'

/** Answers the listing's id. A retry first looks for what an earlier attempt made without hearing back. */
export async function createListingOnce(
  api: ApiClient,
  type: ListingType,
  { values, attempt }: Draft,
  onAttempt: (attempt: Attempt) => void,
) {
  const { items } = await api('GET /api/settings/listings', { query: { page: 1 } })
  const made =
    attempt &&
    items.find((own) => own.id > attempt.newestIdBefore && own.type === type && own.name === attempt.name)
  if (made) return made.id

  onAttempt({ name: cleanLine(values.name ?? ''), newestIdBefore: items[0]?.id ?? 0 })
  const body = toFields(values)
  return type === 'equipment'
    ? (await api('POST /api/settings/listing/equipment/create', { body })).listing_id
    : (await api('POST /api/settings/listing/studio/create', { body }))['listing-id']
}

/** Never throws: whatever goes wrong, the listing is still a draft, and the answer says why. */
export async function publishListing(api: ApiClient, id: number): Promise<SavedListing> {
  try {
    const { errors } = await api('POST /api/settings/listings/public', { body: { ids: [id] } })
    const refusal = errors[id]?.join('\n')
    return refusal ? { id, status: 'draft', refusal } : { id, status: 'public' }
  } catch (error) {
    return { id, status: 'draft', refusal: messageOf(error) }
  }
}
