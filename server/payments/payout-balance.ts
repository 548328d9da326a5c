import { and, eq, ne, sql, sum } from 'drizzle-orm'
import type { PayoutBalance } from '@/lib/api/contracts/payouts'
import type { Member } from '@/server/accounts'
import type { Runtime } from '@/server/platform/runtime'
import { OWED_STATUSES } from './money-of-orders'
import { moneyMoves as moves } from './tables'

export async function readPayoutBalance({ db }: Runtime, member: Member): Promise<PayoutBalance> {
  const totals = await db
    .select({
      status: moves.status,
      cents: sum(sql`${moves.amountCents} - ${moves.reversedCents}`).mapWith(Number),
    })
    .from(moves)
    .where(and(eq(moves.payeeId, member.id), ne(moves.status, 'refused')))
    .groupBy(moves.status)

  const balance = { owed: 0, paid: 0 }
  for (const { status, cents } of totals) balance[OWED_STATUSES.includes(status) ? 'owed' : 'paid'] += cents
  return balance
}
