import { and, eq, inArray, sql } from 'drizzle-orm'
import { POLICY_SHARED_DAYS } from '@/lib/accounts/trust'
import type { OrderInsurance } from '@/lib/api/contracts/orders-insurance'
import { toWireDay } from '@/lib/calendar/day'
import { DAY_MS } from '@/lib/calendar/durations'
import { FELL_THROUGH } from '@/lib/orders/statuses'
import { certificateFormat, sendCertificate, stopSharingPolicy, type Member } from '@/server/accounts'
import { insurancePolicies, sharedPolicies } from '@/server/accounts/tables'
import type { Database } from '@/server/platform/database/database'
import { sweepEach } from '@/server/platform/jobs/due-times'
import type { Deadline } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { requireOwnOrder } from './order'
import { orders } from './tables'

/** Null while the order is open. For one that fell through it is in the past. */
const sharingEndsAt = sql`case
  when ${inArray(orders.status, FELL_THROUGH)} then ${orders.createdAt}
  else ${orders.completedAt} + ${POLICY_SHARED_DAYS * DAY_MS}::bigint * interval '1 millisecond' end`

const hasEnded = (now: Date) => sql`coalesce(${sharingEndsAt} <= ${now.toISOString()}, false)`

const ofItsOrder = eq(orders.id, sharedPolicies.orderId)

const findShared = (db: Database, orderIds: string[], now: Date) =>
  db
    .select({ shared: sharedPolicies, latest: insurancePolicies })
    .from(sharedPolicies)
    .innerJoin(orders, ofItsOrder)
    .leftJoin(insurancePolicies, eq(insurancePolicies.memberId, sharedPolicies.memberId))
    .where(and(inArray(sharedPolicies.orderId, orderIds), sql`not ${hasEnded(now)}`))

const SHOWN = ['insurer', 'expiresOn', 'certificatePhotoId', 'certificatePdfKey'] as const

/** The policy that each order shows to its owner, by the order's id. */
export async function readInsurance(db: Database, orderIds: string[], now: Date) {
  const rows = await findShared(db, orderIds, now)
  return new Map(
    rows.map(({ shared, latest }): [string, OrderInsurance] => [
      shared.orderId,
      {
        insurer: shared.insurer,
        expires_on: toWireDay(shared.expiresOn),
        certificate_url: `/api/orders/${shared.orderId}/certificate`,
        certificate_format: certificateFormat(shared),
        since_request: !latest
          ? 'removed'
          : SHOWN.some((field) => latest[field] !== shared[field])
            ? 'changed'
            : null,
      },
    ]),
  )
}

export async function serveOrderCertificate(runtime: Runtime, member: Member, orderId: string) {
  const { db, clock } = runtime
  if (!member.isOperator) await requireOwnOrder(db, member, orderId)
  const [found] = await findShared(db, [orderId], clock.now())
  return sendCertificate(runtime, found?.shared)
}

/** Readers check the time themselves. This deletes what nobody may read any more. */
export const policySharingEnd: Deadline = {
  name: 'policy-sharing-end',
  async nextDue({ db }) {
    const [next] = await db
      .select({ at: sql`min(${sharingEndsAt})`.mapWith(orders.createdAt) })
      .from(sharedPolicies)
      .innerJoin(orders, ofItsOrder)
    return next?.at ?? null
  },
  async sweep(runtime) {
    const { db, clock, log } = runtime
    const due = await db
      .select({ orderId: sharedPolicies.orderId, memberId: sharedPolicies.memberId })
      .from(sharedPolicies)
      .innerJoin(orders, ofItsOrder)
      .where(hasEnded(clock.now()))
    await sweepEach(log, 'a shared policy could not be deleted', due, ({ orderId, memberId }) =>
      db.transaction((tx) => stopSharingPolicy(runtime, tx, memberId, orderId)),
    )
  },
}
