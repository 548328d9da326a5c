import { ApiError } from '@/lib/api/api-error'
import type { ApiClient } from '@/lib/api/client'
import type { EditableListing } from '@/lib/api/contracts/listings'
import type { ListingStatus } from '@/lib/listings/listing'
import { haveSameValues } from './draft-differences'
import type { Edits } from './draft-edits'
import { toFields } from './draft-values'

const UPDATE_CALLS = {
  equipment: 'POST /api/settings/listing/equipment/update',
  location: 'POST /api/settings/listing/studio/update',
} as const

/** Either the listing as it was saved, or the newer version that stands in the way. */
type Outcome = { saved: EditableListing } | { rival: EditableListing }

/** Without `status`, the listing keeps the one that it has on the server. */
export async function saveEdits(
  api: ApiClient,
  { id, type }: EditableListing,
  { base, values }: Edits,
  status?: ListingStatus,
): Promise<Outcome> {
  const saveOver = async (version: number) => ({
    saved: await api(UPDATE_CALLS[type], { body: { ...toFields(values), id, version, status } }),
  })

  try {
    return await saveOver(base.version)
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 409) throw error
    const latest = await api('GET /api/settings/listings/{id}', { params: { id } })
    if (latest.version === base.version) throw error
    // It was only published or unpublished, or it is our own save, whose answer was lost.
    const losesNothing = [base.values, values].some((known) => haveSameValues(known, latest.fields))
    return losesNothing ? saveOver(latest.version) : { rival: latest }
  }
}
