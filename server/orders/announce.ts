import type { Day } from '@/lib/calendar/day'
import type { OrderEvent } from '@/lib/orders/events'
import type { Actor } from '@/lib/orders/lifecycle'
import { postOrderNote } from '@/server/messaging'
import { dropHeldTexts } from '@/server/notifications'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { gatherFacts, type Words } from './notices/notice'
import { planReminder } from './notices/plan-reminder'
import { tellParties } from './notices/tell-parties'
import { memberIdOf, type StoredOrder } from './order'
import { broadcastOrder } from './broadcast-order'
import { orderEvents } from './tables'

export interface Happening {
  type: OrderEvent
  by: Actor
  /** The actor's own words to the parties. */
  message?: string | null
  /** The return day that is proposed or applied. */
  endDay?: Day
  /** Left out when another event of the same moment tells the parties. */
  notice?: Words
}

export type Author = Pick<Happening, 'by' | 'message'>

/** Tells of something that has just happened to an order: one event, one chat note and one e-mail to each party. */
export async function announce(runtime: Runtime, tx: Database, order: StoredOrder, happening: Happening) {
  const { id: orderId, chatId } = order
  const { type, by, endDay } = happening
  const message = happening.message || null
  await tx.insert(orderEvents).values({ orderId, type, by, message, endDay, at: runtime.clock.now() })
  await dropHeldTexts(tx, orderId)
  await planReminder(tx, order, runtime.clock.now())
  await broadcastOrder(runtime, tx, order, type === 'Pending')
  if (!happening.notice) return

  const facts = await gatherFacts(tx, order, by)
  const notice = happening.notice(facts)
  const quote = message ? [`${facts.actor} wrote: “${message}”`] : []
  const text = [notice.note, ...quote].join('\n')
  const orderLabel = `${facts.items} · ${facts.dates}`
  await postOrderNote(runtime, tx, { chatId, orderId, orderLabel, text, actorId: memberIdOf(order, by) })
  await tellParties(runtime, tx, facts, { type, notice, message })
}
