import type { Actor } from '@/lib/order/lifecycle'
import { routes } from '@/lib/routes'
import { postOrderNote } from '@/server/messaging'
import { notifyMember } from '@/server/notifications'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { gatherFacts } from './notices/notice'
import { REQUEST_NOTICES } from './notices/request-notices'
import { memberIdOf, type StoredOrder } from './order'
import { orderEvents } from './tables'

const LINKS = {
  renter: { label: 'See your rentals', path: routes.rentals },
  owner: { label: 'See your lendings', path: routes.lendings },
}

/** Tells of the status that an order has just reached: one event, one chat note and one e-mail to each party. */
export async function announce(
  runtime: Runtime,
  tx: Database,
  order: StoredOrder,
  { by, message }: { by: Actor; message?: string | null },
) {
  const { id: orderId, chatId, status } = order
  await tx.insert(orderEvents).values({ orderId, type: status, by, message, at: runtime.clock.now() })

  const facts = await gatherFacts(tx, order, by)
  const notice = REQUEST_NOTICES[status]?.(facts)
  if (!notice) return

  const isParty = by === 'renter' || by === 'owner'
  const quote = message && isParty ? [`${facts[by].name} wrote: “${message}”`] : []
  const text = [notice.note, ...quote].join('\n')
  await postOrderNote(runtime, tx, { chatId, orderId, text, actorId: memberIdOf(order, by) })

  for (const party of ['renter', 'owner'] as const) {
    const { subject, paragraphs } = notice[party]
    await notifyMember(runtime, tx, facts[party].id, {
      subject,
      paragraphs: party === by ? paragraphs : [...paragraphs, ...quote],
      action: { label: LINKS[party].label, url: runtime.config.siteUrl + LINKS[party].path },
    })
  }
}
