import { eq, sql } from 'drizzle-orm'
import { daysOfYear, formatFinancialYear, quartersOfYear } from '@/lib/books/financial-year'
import { quarterName } from '@/lib/books/periods'
import { toWireDay } from '@/lib/calendar/day'
import { includesDay } from '@/lib/calendar/runs'
import { formatAbn } from '@/lib/payments/abn'
import type { Member } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import { recordAction } from '@/server/audit'
import { payoutProfiles } from '@/server/payments/tables'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { csvResponse } from '@/server/platform/sheets/csv-response'
import { AMOUNT_HEADINGS, amountCells } from './amount-columns'
import { groupBy } from '@/server/platform/group-by'
import { readPayouts, type Payout } from './read-payouts'

const HEADINGS = [
  'Quarter start',
  'Quarter end',
  'Member',
  'Legal name',
  'Date of birth',
  'ABN',
  'Registered for GST',
  'E-mail',
  'Phone',
  'Orders',
  ...AMOUNT_HEADINGS,
]

async function readOwners(db: Database, payouts: Payout[]) {
  const ids = [...new Set(payouts.map(({ ownerId }) => ownerId))]
  const { id, email, phone, closedAt } = members
  return db
    .select({ id, email, phone, closedAt, profile: payoutProfiles })
    .from(members)
    .leftJoin(payoutProfiles, eq(payoutProfiles.memberId, id))
    .where(sql`${id} = any(${sql.param(ids)}::int[])`)
    .orderBy(id)
}

type Owner = Awaited<ReturnType<typeof readOwners>>[number]

/** An owner who has since deleted their payout details is named as their receipts name them. */
function identityCells({ id, email, phone, closedAt, profile }: Owner, payouts: Payout[]) {
  const supplier = profile ?? payouts.findLast((payout) => payout.supplier)?.supplier
  return [
    id,
    supplier?.legalName,
    profile && toWireDay(profile.dateOfBirth),
    // With its spaces a spreadsheet keeps each as text.
    supplier?.abn && formatAbn(supplier.abn),
    supplier && (supplier.isGstRegistered ? 'Yes' : 'No'),
    closedAt ? null : email,
    phone?.replace(/^\+61(\d{3})(\d{3})(\d{3})$/, '0$1 $2 $3'),
  ]
}

/** A row for each owner and quarter in which they were paid. It holds personal details, so taking it is logged. */
export async function serveOwnerTotals(
  runtime: Runtime,
  operator: Member,
  { year, quarter }: { year: number; quarter?: number },
) {
  const { db, config } = runtime
  const chosen = quarter === undefined ? undefined : quartersOfYear(year)[quarter - 1]
  const payouts = await readPayouts(db, chosen ?? daysOfYear(year))
  const owners = await readOwners(db, payouts)

  const rows = quartersOfYear(year).flatMap((days) => {
    const inQuarter = payouts.filter(({ day }) => includesDay(days, day))
    const byOwner = groupBy(inQuarter, ({ ownerId }) => ownerId)
    return owners.flatMap((owner) => {
      const own = byOwner.get(owner.id)
      if (!own) return []
      const orderCount = new Set(own.map(({ orderId }) => orderId)).size
      const period = [toWireDay(days.start), toWireDay(days.end)]
      return [[...period, ...identityCells(owner, own), orderCount, ...amountCells(own, config.currency)]]
    })
  })

  const name = chosen ? quarterName(chosen) : formatFinancialYear(year)
  await recordAction(runtime, db, operator, {
    action: 'Downloaded owners’ totals',
    subject: { type: 'books', id: 'owner-totals', label: name },
  })
  return csvResponse(`owner-totals-${name.toLowerCase()}.csv`, [HEADINGS, ...rows])
}
