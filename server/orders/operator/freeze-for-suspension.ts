import { and, eq, gte } from 'drizzle-orm'
import { getMember } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { freezeForOperator } from '../claims/dispute'
import type { StoredOrder } from '../order'
import { orderEvents } from '../tables'
import { referToOperator } from './refer-to-operator'

/** Whether a party is suspended, and the operator has not ruled on the order since. */
export async function awaitsRulingOnSuspension(db: Database, { id, ownerId, renterId }: StoredOrder) {
  const since = (await getMember(db, ownerId)).suspendedAt ?? (await getMember(db, renterId)).suspendedAt
  if (!since) return false
  const isRuling = and(eq(orderEvents.type, 'OperatorDecided'), gte(orderEvents.at, since))
  return (await db.$count(orderEvents, and(eq(orderEvents.orderId, id), isRuling))) === 0
}

/** With no handover on record and a party suspended, the rental cannot be assumed to have taken place. */
export async function freezeForSuspension(runtime: Runtime, tx: Database, accepted: StoredOrder) {
  const order = await freezeForOperator(runtime, tx, accepted)
  await referToOperator(runtime, tx, order, 'has a suspended party and no record of a pickup')
}
