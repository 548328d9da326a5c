import { and, eq, type SQL } from 'drizzle-orm'
import type { Earnings } from '@/lib/api/contracts/books'
import { daysOfYear, financialYearOf, monthsOfYear, yearsBetween } from '@/lib/books/financial-year'
import { sumOf } from '@/lib/books/sums'
import { toWireDates, type Day } from '@/lib/calendar/day'
import { includesDay } from '@/lib/calendar/runs'
import type { Member } from '@/server/accounts'
import { ownerToday } from '@/server/listings'
import { orders } from '@/server/orders/tables'
import { readPayoutBalance } from '@/server/payments'
import { moneyMoves as moves } from '@/server/payments/tables'
import type { Database } from '@/server/platform/database/database'
import { offsetOf } from '@/server/platform/http/paging'
import type { Runtime } from '@/server/platform/runtime'
import type { PayoutPart } from './amount-columns'
import { readListingUse } from './listing-use'
import { isPayout, payoutDay, readOwnPayouts } from './read-payouts'
import { readUpcoming } from './read-upcoming'

const LISTINGS_PER_PAGE = 10

/** From this financial year back to that of the first payout. */
export async function yearsWithPayouts(db: Database, today: Day, among?: SQL) {
  const [first] = await db
    .select({ day: payoutDay })
    .from(moves)
    .innerJoin(orders, eq(orders.id, moves.orderId))
    .where(and(isPayout, among))
    .orderBy(moves.settledAt)
    .limit(1)
  return yearsBetween(financialYearOf(first?.day ?? today), financialYearOf(today))
}

export async function readEarnings(
  runtime: Runtime,
  owner: Member,
  query: { year?: number; page: number },
): Promise<Earnings> {
  const { db, clock } = runtime
  const today = await ownerToday(db, owner.id, clock.now())
  const year = query.year ?? financialYearOf(today)
  const days = daysOfYear(year)
  const [payouts, balance, upcoming, years] = await Promise.all([
    readOwnPayouts(db, owner.id, days),
    readPayoutBalance(runtime, owner),
    readUpcoming(db, owner.id),
    yearsWithPayouts(db, today, eq(moves.payeeId, owner.id)),
  ])
  const uses = await readListingUse(
    db,
    owner.id,
    { ...days, end: today < days.end ? today : days.end },
    payouts,
  )

  const total = (part: PayoutPart) => sumOf(payouts, (payout) => payout[part])
  const lastPage = Math.max(1, Math.ceil(uses.length / LISTINGS_PER_PAGE))
  const page = Math.min(query.page, lastPage)
  return {
    ...upcoming,
    year,
    years,
    paid: total('paid'),
    paid_ever: balance.paid,
    owed: balance.owed,
    breakdown: {
      rent: total('rent'),
      commission: total('commission'),
      deposit_cost: total('depositCost'),
      claims: total('claims'),
    },
    months: monthsOfYear(year).map((month) => ({
      ...toWireDates(month),
      paid: sumOf(payouts, ({ day, paid }) => (includesDay(month, day) ? paid : 0)),
    })),
    listings: uses.slice(offsetOf(page, LISTINGS_PER_PAGE), page * LISTINGS_PER_PAGE),
    listings_page: page,
    listings_last_page: lastPage,
  }
}
