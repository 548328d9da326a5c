import { eq, sql } from 'drizzle-orm'
import { wireRange, type WireDates } from '@/lib/calendar/day'
import type { Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { belongsIn, changeCart, hasDates, requireGroup, requireWithinRules } from './change-cart'
import { unitsOf, type Group } from './group'
import { showGroup } from './list-cart'
import { cartGroups, cartLines } from './tables'

/** A listing that is in both keeps the larger quantity: the renter wanted the same units twice, not more. */
async function merge(tx: Database, from: Group, groupId: string) {
  await tx
    .insert(cartLines)
    .values(unitsOf(from).lines.map((line) => ({ ...line, groupId })))
    .onConflictDoUpdate({
      target: [cartLines.groupId, cartLines.listingId],
      set: { quantity: sql`greatest(${cartLines.quantity}, excluded.quantity)` },
    })
  await tx.delete(cartGroups).where(eq(cartGroups.id, from.id))
}

/** In a merge the changed group keeps its id, because the renter's page is at that address. */
export async function changeCartDates(runtime: Runtime, renter: Member, groupId: string, dates: WireDates) {
  const range = wireRange(dates)

  await changeCart(runtime, renter, async ({ tx, groups, cancelCheckout }) => {
    const group = requireGroup(groups, groupId)
    if (hasDates(group, range)) return

    await cancelCheckout(group)
    await tx
      .update(cartGroups)
      .set({ startDay: range.start, endDay: range.end })
      .where(eq(cartGroups.id, group.id))

    const twin = groups.find((other) => group.lines.every(({ listing }) => belongsIn(other, listing, range)))
    if (twin) {
      await cancelCheckout(twin)
      await merge(tx, twin, group.id)
    }
    await requireWithinRules(runtime, tx, renter, group.id)
  })
  return showGroup(runtime, renter, groupId)
}
