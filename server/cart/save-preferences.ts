import { eq } from 'drizzle-orm'
import type { RentalPreferences } from '@/lib/api/contracts/cart'
import type { Member } from '@/server/accounts'
import { invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { changeCart, requireGroup } from './change-cart'
import { cartGroups } from './tables'

/** They change neither the price nor the units, so a checkout that has begun carries on. */
export const savePreferences = (
  runtime: Runtime,
  renter: Member,
  groupId: string,
  { pickup_time: pickupTime, return_time: returnTime, note }: RentalPreferences,
) =>
  changeCart(runtime, renter, async ({ tx, groups }) => {
    const { id, range } = requireGroup(groups, groupId)
    if (range.start === range.end && pickupTime && returnTime && returnTime <= pickupTime) {
      throw invalid('return_time', 'The return time must be after the pickup time')
    }
    await tx
      .update(cartGroups)
      .set({ pickupTime, returnTime, note: note || null })
      .where(eq(cartGroups.id, id))
  })
