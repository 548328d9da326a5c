import { fromWireDay } from '@/lib/calendar/day'
import type { Member } from '@/server/accounts'
import { blockDays } from '@/server/availability'
import { createDraft, type ListingForm } from '@/server/listings'
import type { Runtime } from '@/server/platform/runtime'

/** Saves a draft together with its blocked days, and gives its id. */
export function createListing(runtime: Runtime, owner: Member, form: ListingForm): Promise<number> {
  return runtime.db.transaction(async (tx) => {
    const { id } = await createDraft(runtime, tx, owner, form)
    await blockDays(tx, id, (form.fields.blocked_days ?? []).map(fromWireDay))
    return id
  })
}
