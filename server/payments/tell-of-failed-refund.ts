import { formatCents } from '@/lib/money'
import { routes } from '@/lib/routes'
import { notifyMember } from '@/server/notifications'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { getPayment } from './payment'
import type { MoneyMove } from './request-move'

/** The renter was told that this money was on its way, and would otherwise wait for it. */
export async function tellOfFailedRefund(runtime: Runtime, tx: Database, move: MoneyMove) {
  const { payerId, currency } = await getPayment(tx, move.paymentId)
  await notifyMember(runtime, tx, payerId, {
    subject: 'Your refund did not reach your card',
    sms: 'Your refund did not reach your card. It is still owed to you, and our team will arrange it.',
    paragraphs: [
      `Your bank could not take a refund of ${formatCents(move.amountCents, currency)}. This can happen when a card has expired or been cancelled.`,
      'The money is still owed to you. Our team will send it again, or arrange another way to pay you.',
    ],
    action: { label: 'See your rental', url: runtime.config.siteUrl + routes.rental(move.orderId) },
  })
}
