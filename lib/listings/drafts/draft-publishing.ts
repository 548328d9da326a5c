import { messageOf } from '@/lib/api/api-error'
import type { ApiClient } from '@/lib/api/client'
import type { ListingType } from '@/lib/listings/listing'
import type { SavedListing } from './draft-storage'
import { toFields, type ListingValues } from './draft-values'

/** Answers the listing's id. */
export async function createListing(
  api: ApiClient,
  type: ListingType,
  values: ListingValues,
  idempotencyKey: string,
) {
  const body = { ...toFields(values), idempotency_key: idempotencyKey }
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
