import { abandonCheckout } from '@/server/cart'
import { findChangePaidBy, followDifference, followLostCapture, followRequestPayment } from '@/server/orders'
import { getPayment, isLost, paymentChanged } from '@/server/payments'
import { handleJob } from '@/server/platform/jobs/job'
import { placeOrder } from './place-order'

/** Does whatever a payment's present status calls for. It may run at any time, any number of times. */
export const paymentFollowing = handleJob(paymentChanged, async (runtime, { paymentId }) => {
  await followLostCapture(runtime, await getPayment(runtime.db, paymentId))
  const payment = await getPayment(runtime.db, paymentId)
  if (await findChangePaidBy(runtime.db, paymentId)) return followDifference(runtime, payment)
  if (payment.status === 'authorised') return placeOrder(runtime, payment)
  // This waits for a placing that is under way, so the order is looked for after it.
  if (isLost(payment)) await abandonCheckout(runtime, payment)
  await followRequestPayment(runtime, paymentId)
})
