import { and, count, eq, inArray, isNotNull, isNull, sql, type Column } from 'drizzle-orm'
import type { Figures, Insights } from '@/lib/api/contracts/books'
import { PERIOD_RULES, type Period } from '@/lib/books/periods'
import { sumOf } from '@/lib/books/sums'
import { todayIn, toWireDates, type Day, type DayRange } from '@/lib/calendar/day'
import { includesDay } from '@/lib/calendar/runs'
import { DEFAULT_TIME_ZONE } from '@/lib/places/default-location'
import type { Whose } from '@/lib/pricing/line-kinds'
import { acceptancePercent } from '@/lib/reviews/reviews'
import { orderEvents, orders } from '@/server/orders/tables'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { dayIn, isDuring, spanOf, type Span } from './day-sql'

const dayOf = (instant: Column) => dayIn(DEFAULT_TIME_ZONE, instant)
const BY_DAY = sql`1`

const sumOfLines = (...whose: Whose[]) =>
  sql`(select sum(cents) from jsonb_to_recordset(${orders.price} -> 'lines') as line(cents bigint, whose text)
    where whose in ${whose})`

const TOTAL = sumOfLines('owner', 'platform')
const PAYABLE = sumOfLines('owner', 'platform', 'renter')

const readBookings = (db: Database, span: Span) =>
  db
    .select({
      day: dayOf(orders.acceptedAt),
      bookings: count(),
      value: sql`sum(${TOTAL})`.mapWith(Number),
    })
    .from(orders)
    .where(and(isDuring(orders.acceptedAt, span), isNull(orders.cancellationTier)))
    .groupBy(BY_DAY)

/** Whatever a finished order's price leaves after both parties' shares is the platform's. */
const readFees = (db: Database, span: Span) =>
  db
    .select({
      day: dayOf(orderEvents.at),
      fees: sql`sum(${PAYABLE} - ${orders.sentToRenterCents} - ${orders.sentToOwnerCents})`.mapWith(Number),
    })
    .from(orderEvents)
    .innerJoin(orders, eq(orders.id, orderEvents.orderId))
    .where(
      and(
        inArray(orderEvents.type, ['Completed', 'Canceled']),
        isDuring(orderEvents.at, span),
        isNotNull(orders.acceptedAt),
      ),
    )
    .groupBy(BY_DAY)

const readAnswers = (db: Database, span: Span) =>
  db
    .select({
      day: dayOf(orders.createdAt),
      accepted: count(orders.acceptedAt),
      refused: sql`count(*) filter (where ${inArray(orders.status, ['Declined', 'Expired'])})`.mapWith(
        Number,
      ),
    })
    .from(orders)
    .where(isDuring(orders.createdAt, span))
    .groupBy(BY_DAY)

export async function readInsights({ db, clock }: Runtime, period: Period): Promise<Insights> {
  const today = todayIn(DEFAULT_TIME_ZONE, clock.now())
  const steps = PERIOD_RULES[period].steps(today)
  const whole = { start: steps[0]?.start ?? today, end: today }
  const span = spanOf(whole)
  const [booked, kept, answers] = await Promise.all([
    readBookings(db, span),
    readFees(db, span),
    readAnswers(db, span),
  ])

  function figuresOf(days: DayRange): Figures {
    const total = <Name extends string>(rows: ({ day: Day } & Record<NoInfer<Name>, number>)[], name: Name) =>
      sumOf(rows, (row) => (includesDay(days, row.day) ? row[name] : 0))
    return {
      bookings: total(booked, 'bookings'),
      value: total(booked, 'value'),
      fees: total(kept, 'fees'),
      acceptance_percent: acceptancePercent({
        accepted: total(answers, 'accepted'),
        refused: total(answers, 'refused'),
      }),
    }
  }
  return {
    period,
    totals: figuresOf(whole),
    steps: steps.map((step) => ({ ...toWireDates(step), ...figuresOf(step) })),
  }
}
