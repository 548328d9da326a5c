import type { Scene } from '../scene'

/** Where an order may end after each status. The rest are endings themselves. */
const ENDINGS: Record<string, string[]> = {
  Pending: ['Completed', 'Canceled', 'Expired'],
  Accepted: ['Completed', 'Canceled'],
  Returned: ['Completed'],
}

export async function lostOrders({ rig, acknowledged }: Scene) {
  const rows = await rig.query<{ id: string; status: string; cents: number; wasAccepted: boolean }>(
    `select orders.id, orders.status, amount_cents as cents, accepted_at is not null as "wasAccepted"
     from orders join payments on payments.id = payment_id`,
  )
  const stored = new Map(rows.map((row) => [row.id, row]))
  return acknowledged.rentals.flatMap(({ id, status, cents }) => {
    const order = stored.get(id)
    if (!order) return `Order ${id} is gone.`
    if (order.cents !== cents) return `Order ${id} was for ${cents} cents and is for ${order.cents}.`
    if (status === 'Accepted' && !order.wasAccepted) return `The acceptance of order ${id} is gone.`
    const endings = ENDINGS[status] ?? [status]
    return endings.includes(order.status) ? [] : `Order ${id} was ${status} and is ${order.status}.`
  })
}

/** Counted from the orders themselves, not from the holds that are meant to prevent it. */
export async function overbookedDays({ rig }: Scene) {
  const rows = await rig.query<{ breach: string }>(
    `select format('Listing %s is overbooked on %s.', listings.id, day::date) as breach
     from orders
       join order_lines on order_id = orders.id
       join listings on listings.id = listing_id
       cross join generate_series(start_day::timestamp, end_day, '1 day') as day
     where orders.status not in ('Canceled', 'Declined', 'Expired')
     group by listings.id, day having sum(order_lines.quantity) > listings.quantity`,
  )
  return rows.map(({ breach }) => breach)
}
