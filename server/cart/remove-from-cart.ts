import { and, eq } from 'drizzle-orm'
import type { Member } from '@/server/accounts'
import { notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { changeCart, requireGroup } from './change-cart'
import { listingIdsOf } from './group'
import { cartGroups, cartLines } from './tables'

export const removeFromCart = (
  runtime: Runtime,
  renter: Member,
  { groupId, listingId }: { groupId: string; listingId: number },
) =>
  changeCart(runtime, renter, async ({ tx, groups, cancelCheckout }) => {
    const group = requireGroup(groups, groupId)
    if (!listingIdsOf(group).includes(listingId)) throw notFound('This listing')

    await cancelCheckout(group)
    await tx.delete(cartLines).where(and(eq(cartLines.groupId, group.id), eq(cartLines.listingId, listingId)))
    if (group.lines.length === 1) await tx.delete(cartGroups).where(eq(cartGroups.id, group.id))
  })
