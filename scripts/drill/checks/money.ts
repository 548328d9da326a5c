import { z } from 'zod'
import { booksContracts } from '@/lib/api/contracts/books'
import { addDays, todayIn, toWireDay } from '@/lib/calendar/day'
import { shareOut, type Stage } from '@/lib/orders/settlement'
import { centsOf } from '@/lib/pricing/price'
import type { Scene } from '../scene'

interface Sums {
  captured: number
  refunded: number
  transferred: number
}

const NOTHING: Sums = { captured: 0, refunded: 0, transferred: 0 }

const inWords = ({ captured, refunded, transferred }: Sums) =>
  `${captured} captured, ${refunded} refunded and ${transferred} transferred`

/** What each order's price and ending call for. The site's own money rows play no part. */
async function sumsDue({ rig }: Scene) {
  const orders = await rig.query<Parameters<typeof shareOut>[0] & { id: string; stage: Stage }>(
    `select id, itemised_price as price, coalesce(cancellation_tier, 'completed') as stage,
       commission_percent as "commissionPercent", deposit_cost_percent as "depositCostPercent",
       0 as "ownerAwardCents", 0 as "renterAwardCents"
     from orders where accepted_at is not null`,
  )
  return new Map(
    orders.map((order) => {
      const { renter: refunded, owner: transferred } = shareOut(order, order.stage)
      return [order.id, { captured: centsOf(order.price).payable, refunded, transferred }]
    }),
  )
}

async function sumsMoved({ rig }: Scene) {
  const rows = await rig.provider.query<Sums & { id: string }>(
    `select transfer_group as id, sum(amount_received)::int as captured,
       sum((select coalesce(sum(amount), 0) from sandbox_refunds where intent_id = intents.id))::int as refunded,
       sum((select coalesce(sum(amount), 0) from sandbox_transfers where intent_id = intents.id))::int as transferred
     from sandbox_payment_intents as intents group by transfer_group`,
  )
  return new Map(rows.map((row) => [row.id, row]))
}

export async function wrongSums(scene: Scene) {
  const [due, moved] = await Promise.all([sumsDue(scene), sumsMoved(scene)])
  return [...new Set([...due.keys(), ...moved.keys()])].flatMap((id) => {
    const [wanted, found] = [due, moved].map((sums) => inWords(sums.get(id) ?? NOTHING))
    return wanted === found ? [] : `Order ${id} has ${found}, not ${wanted}.`
  })
}

export async function differencesInBooks({ rig: { site, today } }: Scene) {
  const operator = await site.post(z.object({ access_token: z.string() }), '/api/demo/users', {
    operator: true,
  })
  const [start_date, end_date] = [addDays(todayIn('UTC', new Date()), -1), addDays(today(), 1)].map(toWireDay)
  const books = await site.post(
    booksContracts['POST /api/admin/reconciliation'].data,
    '/api/admin/reconciliation',
    { start_date, end_date },
    operator.access_token,
  )
  const unread = books.is_complete ? [] : ['The reconciliation did not read every record.']
  return [...unread, ...books.differences.map((difference) => JSON.stringify(difference))]
}
