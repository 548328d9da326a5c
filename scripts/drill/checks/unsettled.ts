import type { Scene } from '../scene'

/** A sweep that dies is not retried: the next one does its work. */
const AT_THE_SITE = `
  select format('Order %s is still %s.', id, status) as breach from orders
    where status not in ('Completed', 'Canceled', 'Declined', 'Expired')
  union all select format('A %s for order %s is %s.', kind, order_id, status) from money_moves where status <> 'done'
  union all select format('A %s job is in the state %s.', data->>'name', state) from pgboss.job
    where state <> 'completed' and data->>'name' <> 'sweep-deadlines'`

const AT_THE_PROVIDER = `
  select format('A card is still held for order %s.', transfer_group) as breach from sandbox_payment_intents
    where status = 'requires_capture'`

export async function unsettled({ rig: { query, provider } }: Scene) {
  const webhooks = provider.undeliveredWebhooks()
  const rows = [
    ...(await query<{ breach: string }>(AT_THE_SITE)),
    ...(await provider.query<{ breach: string }>(AT_THE_PROVIDER)),
  ]
  return [
    ...rows.map(({ breach }) => breach),
    ...(webhooks > 0 ? [`${webhooks} webhooks were not taken.`] : []),
  ]
}
