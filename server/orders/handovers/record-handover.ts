import { eq } from 'drizzle-orm'
import type { HandoverForm } from '@/lib/api/contracts/orders-evidence'
import type { Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import { conflict, invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { actOnOrder } from '../act-on-order'
import { linesOf } from '../order'
import { requireEvidence } from '../order-photos'
import { getOrder } from '../read-orders'
import { handovers } from '../tables'
import { handOver } from './hand-over'
import { openHandovers } from './open-handovers'

async function requireItemsOfOrder(tx: Database, orderId: string, form: HandoverForm) {
  const listingIds = (await linesOf(tx, [orderId])).map(({ listingId }) => listingId)
  for (const field of ['checklist', 'serial_numbers'] as const) {
    if (form[field].some(({ listing_id }) => !listingIds.includes(listing_id))) {
      throw invalid(field, 'One of the items is not part of this order')
    }
  }
}

export async function recordHandover(runtime: Runtime, member: Member, orderId: string, form: HandoverForm) {
  const { kind, checklist, serial_numbers: serialNumbers } = form
  const note = form.note || null

  await actOnOrder(runtime, member, orderId, async (tx, order, by) => {
    const at = runtime.clock.now()
    const recorded = await tx.select().from(handovers).where(eq(handovers.orderId, orderId))
    if (!openHandovers(order, by, recorded, at).includes(kind)) {
      const isRecorded = recorded.some((earlier) => earlier.kind === kind && earlier.by === by)
      throw conflict(
        isRecorded ? `You have already recorded the ${kind}` : `The ${kind} cannot be recorded now`,
      )
    }
    await requireItemsOfOrder(tx, orderId, form)

    const photoIds = await requireEvidence(tx, order, by, form.photos)
    await tx.insert(handovers).values({ orderId, kind, by, checklist, serialNumbers, note, photoIds, at })
    await handOver(runtime, tx, order, kind, { by, message: note })
  })
  return getOrder(runtime, member, orderId)
}
