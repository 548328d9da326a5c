import type { Counts } from '@/lib/api/contracts/site'
import type { Member } from '@/server/accounts'
import { unreadCounts } from '@/server/messaging'
import { countOrderBadges } from '@/server/orders'
import type { Runtime } from '@/server/platform/runtime'

export async function countBadges({ db }: Runtime, { id }: Member): Promise<Counts> {
  const [{ active: accepted, pending }, chats] = await Promise.all([
    countOrderBadges(db, id),
    unreadCounts(db, id),
  ])
  return { accepted, pending, messages: chats.reduce((sum, chat) => sum + chat.messages, 0), chat_ids: chats }
}
