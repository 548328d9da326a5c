import { listMoneyCases } from '@/server/payments'
import { currentRuntime } from '@/server/platform/runtime'
import { call, ok } from './call-api'
import { advance, newMember } from './site'

export async function casesOf({ id }) {
  await advance(0)
  return (await listMoneyCases(currentRuntime().db)).filter(({ order_id }) => order_id === id)
}

/** An operator retries or closes the order's oldest case, or its oldest of a kind. */
export async function resolveCaseOf(order, action, kind) {
  const { id } = (await casesOf(order)).find((open) => !kind || open.kind === kind)
  return call('POST', `/api/admin/money-cases/${id}/${action}`, await newMember({ operator: true }))
}

export const sandboxBalance = () => ok('GET', '/api/demo/balance')

export async function changeBalance(body) {
  await ok('POST', '/api/demo/balance', { body })
  await advance(0)
}

/** Tops up or pays out until so many cents are available. */
export async function leaveAvailable(cents) {
  const excess = (await sandboxBalance()).available - cents
  if (excess !== 0) await changeBalance(excess > 0 ? { pay_out: excess } : { top_up: -excess })
}

export async function bankDoes(step, { id }, amount) {
  await ok('POST', '/api/demo/dispute', { body: { order_id: id, step, amount } })
  await advance(0)
}

/** Our books beside the provider's, for all time. */
export async function reconcile() {
  const { token } = await newMember({ operator: true })
  const body = { start_date: '28/02/2027', end_date: '27/02/2028' }
  return ok('POST', '/api/admin/reconciliation', { token, body })
}
