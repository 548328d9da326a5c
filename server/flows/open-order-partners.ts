import type { OpenOrderPartners } from '@/server/messaging'
import { openOrdersOf } from '@/server/orders'

export const openOrderPartners: OpenOrderPartners = async (db, memberId) => {
  const open = await openOrdersOf(db, memberId)
  return open.map(({ renterId, ownerId }) => (renterId === memberId ? ownerId : renterId))
}
