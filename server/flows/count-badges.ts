import type { Counts } from '@/lib/api/contracts/site'
import { OWNER_TABS, RENTER_TABS } from '@/lib/order/tabs'
import type { Member } from '@/server/accounts'
import { unreadCounts } from '@/server/messaging'
import { countOrders } from '@/server/orders'
import type { Runtime } from '@/server/platform/runtime'

/** Each order badge counts the tab that it leads to. */
export async function countBadges({ db }: Runtime, { id }: Member): Promise<Counts> {
  const [accepted, pending, chats] = await Promise.all([
    countOrders(db, id, 'renter', RENTER_TABS.active.statuses),
    countOrders(db, id, 'owner', OWNER_TABS.new.statuses),
    unreadCounts(db, id),
  ])
  return { accepted, pending, messages: chats.reduce((sum, chat) => sum + chat.messages, 0), chat_ids: chats }
}
