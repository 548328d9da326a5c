import { addMs, earlierOf } from '@/lib/calendar/durations'
import { CLAIM_WINDOW_MS } from '@/lib/orders/lifecycle'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { announce, type Author } from './announce'
import { completeOrder } from './finish-order'
import { trackGear } from './handovers/track-gear'
import { allIsWell } from './notices/ending-notices'
import { updateOrder, type StoredOrder } from './order'
import { sendMoney } from './refunds-and-payouts/send-deposit-and-rent'

/** The owner's word confirms the return, so the claim window runs from it unless it closes sooner already. */
function ownersWord({ returnConfirmedAt, claimWindowClosesAt }: StoredOrder, now: Date) {
  const fromNow = addMs(now, CLAIM_WINDOW_MS)
  const closesAt = earlierOf(claimWindowClosesAt ?? fromNow, fromNow)
  return {
    ownerAllWellAt: now,
    returnConfirmedAt: returnConfirmedAt ?? now,
    claimWindowClosesAt: closesAt,
    dueAt: closesAt,
  }
}

/** A party gives up their right to claim. The order completes when both have. */
export async function sayAllIsWell(
  runtime: Runtime,
  tx: Database,
  order: StoredOrder,
  { by, message }: Author,
) {
  const now = runtime.clock.now()
  const said = await updateOrder(
    tx,
    order.id,
    by === 'owner' ? ownersWord(order, now) : { renterAllWellAt: now },
  )
  const haveBoth = said.ownerAllWellAt && said.renterAllWellAt

  await announce(runtime, tx, said, {
    type: 'AllIsWell',
    by,
    message,
    notice: haveBoth && !message ? undefined : allIsWell,
  })
  if (haveBoth) await completeOrder(runtime, tx, said, by)
  else await trackGear(runtime, tx, await sendMoney(runtime, tx, said))
}
