import { inArray, isNotNull, or } from 'drizzle-orm'
import type { OperatorCase } from '@/lib/api/contracts/orders-operator'
import { listMoneyCases } from '@/server/payments'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import type { Runtime } from '@/server/platform/runtime'
import { lateDaysOf, type StoredOrder } from '../order'
import { orders } from '../tables'
import { listLongHeld } from './long-held'
import { stakeOf } from './stake'

const CASES_PER_PAGE = 50

/** An order is one case: once it is a dispute with the operator, that takes in its being overdue. */
export function referredCaseOf(order: StoredOrder, now: Date) {
  const since = order.disputeReferredAt ?? order.overdueReferredAt
  if (!since) return []
  const dispute = order.hasOperatorSteppedIn
    ? 'is frozen until you settle it'
    : 'has a claim that its parties have not settled'
  const problem = order.disputeReferredAt ? dispute : `is ${lateDaysOf(order, now)} days overdue`
  return [
    { kind: order.disputeReferredAt ? 'dispute' : 'overdue', since: since.toISOString(), problem } as const,
  ]
}

const caseOf = (order: StoredOrder, now: Date) =>
  referredCaseOf(order, now).map(({ kind, since, problem }): OperatorCase => ({
    kind,
    order_id: order.id,
    status: order.status,
    money_case_id: null,
    since,
    summary: `Order ${order.number} ${problem}.`,
    amount: stakeOf(order),
    currency: order.currency,
  }))

/** The orders and money that wait for the operator, longest wait first. */
export async function listCases({ db, clock }: Runtime, page: number) {
  const moneyCases = await listMoneyCases(db)
  const orderIds = moneyCases.map(({ order_id }) => order_id)
  const involved = await db
    .select()
    .from(orders)
    .where(
      or(
        isNotNull(orders.disputeReferredAt),
        isNotNull(orders.overdueReferredAt),
        inArray(orders.id, orderIds),
      ),
    )

  const cases = [
    ...involved.flatMap((order) => caseOf(order, clock.now())),
    ...(await listLongHeld(db, clock.now())).map(({ order, ...held }): OperatorCase => ({
      ...held,
      kind: 'long_held',
      order_id: order.id,
      status: order.status,
      money_case_id: null,
      currency: order.currency,
    })),
    ...moneyCases.map(({ id, kind, order_id, since, summary, amount, currency }): OperatorCase => ({
      kind: kind === 'chargeback' ? 'card_dispute' : 'parked_money',
      order_id,
      status: involved.find((order) => order.id === order_id)?.status ?? null,
      money_case_id: id,
      since,
      summary,
      amount,
      currency,
    })),
  ].toSorted((a, b) => a.since.localeCompare(b.since) || a.order_id.localeCompare(b.order_id))

  const offset = offsetOf(page, CASES_PER_PAGE)
  return pageOf(cases.slice(offset, offset + CASES_PER_PAGE), cases.length, page, CASES_PER_PAGE)
}
