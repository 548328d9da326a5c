import { daysOfYear, formatFinancialYear, type FinancialYear } from '@/lib/books/financial-year'
import { toWireDay } from '@/lib/calendar/day'
import type { Member } from '@/server/accounts'
import type { Runtime } from '@/server/platform/runtime'
import { csvResponse } from '@/server/platform/sheets/csv-response'
import { AMOUNT_HEADINGS, amountCells } from './amount-columns'
import { readLines, titleOf } from './read-lines'
import { readOwnPayouts } from './read-payouts'

/** A row for each payout and none for a total, so that it can be summed or imported as it is. */
export async function serveEarningsStatement({ db, config }: Runtime, owner: Member, year: FinancialYear) {
  const payouts = await readOwnPayouts(db, owner.id, daysOfYear(year))
  const lines = await readLines(db, payouts)

  return csvResponse(`earnings-${formatFinancialYear(year)}.csv`, [
    ['Date paid', 'Order', 'Listings', 'Pickup', 'Return', 'For', ...AMOUNT_HEADINGS],
    ...payouts.map((payout) => [
      toWireDay(payout.day),
      payout.orderNumber,
      titleOf(lines.get(payout.orderId)),
      toWireDay(payout.startDay),
      toWireDay(payout.endDay),
      payout.reason,
      ...amountCells([payout], config.currency),
    ]),
  ])
}
