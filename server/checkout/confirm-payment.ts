import type { Member } from '@/server/accounts'
import { findChangePaidBy, findOrderPaidBy, takeDifference } from '@/server/orders'
import {
  carryOutMovesNow,
  findPaymentByIntent,
  getPayment,
  refreshPayment,
  type Payment,
} from '@/server/payments'
import { invalid, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { placeOrder } from './place-order'

async function takeRequest(runtime: Runtime, payment: Payment) {
  await placeOrder(runtime, payment)
  return findOrderPaidBy(runtime.db, payment.id)
}

/** The browser says that it has paid. That only prompts us to ask the provider. */
export async function confirmPayment(runtime: Runtime, renter: Member, intentId: string) {
  const { db } = runtime
  const payment = await findPaymentByIntent(db, intentId)
  if (payment?.payerId !== renter.id) throw notFound('This payment')

  const current = payment.status === 'open' ? await refreshPayment(runtime, payment) : payment
  const isDifference = await findChangePaidBy(db, payment.id)
  const order = await (isDifference ? takeDifference : takeRequest)(runtime, current)
  if (order) return { chat_id: order.chatId, order_id: order.id }

  const { releaseReason } = await getPayment(db, payment.id)
  if (!releaseReason)
    throw invalid('payment_intent', 'Your card has not been authorised, so no request was sent')

  await carryOutMovesNow(runtime, payment.orderId)
  throw invalid('payment_intent', `${releaseReason}. Your card has not been charged.`)
}
