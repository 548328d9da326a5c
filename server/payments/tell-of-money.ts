import { formatCents } from '@/lib/pricing/money'
import { routes } from '@/lib/routes/routes'
import { notifyMember } from '@/server/notifications'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { getPayment } from './payment'
import { findPayoutProfile } from './payout-profile'
import type { MoneyMove } from './request-move'

/** For a refund or a transfer that the provider has just confirmed. */
export async function tellOfMoneySent(runtime: Runtime, tx: Database, move: MoneyMove) {
  const { kind, orderId, payeeId, reason } = move
  if (kind !== 'refund' && kind !== 'transfer') return
  const { payerId, currency } = await getPayment(tx, move.paymentId)
  const amount = formatCents(move.amountCents, currency)
  const bankProblem = payeeId === null ? null : (await findPayoutProfile(tx, payeeId))?.bankProblem
  const [title, where, wait] =
    kind === 'refund'
      ? ['Refund', 'the card that you paid with', 'Your bank may take 5 to 10 business days to show it.']
      : [
          'Payout',
          'your Stripe account',
          bankProblem ?? 'Stripe pays it into your bank account on your payout schedule.',
        ]
  const news = `We have sent ${amount} to ${where}.`

  await notifyMember(runtime, tx, payeeId ?? payerId, {
    topic: 'money',
    subject: `${title} of ${amount} sent`,
    paragraphs: [news, wait],
    sms: news,
    summary: { title, items: [amount], rows: reason ? [['For', reason]] : [] },
    action:
      kind === 'refund'
        ? { label: 'See your rental', path: routes.rental(orderId) }
        : { label: 'See your lending', path: routes.lending(orderId) },
  })
}

/** The renter was told that this money was on its way, and would otherwise wait for it. */
export async function tellOfFailedRefund(runtime: Runtime, tx: Database, move: MoneyMove) {
  const { payerId, currency } = await getPayment(tx, move.paymentId)
  const amount = formatCents(move.amountCents, currency)
  await notifyMember(runtime, tx, payerId, {
    subject: 'Your refund did not reach your card',
    sms: 'Your refund did not reach your card. It is still owed to you, and our team will arrange it.',
    paragraphs: [
      move.lastError === 'insufficient_funds'
        ? `We could not send your refund of ${amount}. The fault is ours, and nothing is wrong with your card.`
        : `Your bank could not take a refund of ${amount}. This can happen when a card has expired or been cancelled.`,
      'The money is still owed to you. Our team will send it again, or arrange another way to pay you.',
    ],
    action: { label: 'See your rental', path: routes.rental(move.orderId) },
  })
}

/** The renter would otherwise wait for a refund that they have already had. */
export async function tellOfRefundByBank(runtime: Runtime, tx: Database, move: MoneyMove) {
  const { payerId, currency } = await getPayment(tx, move.paymentId)
  const amount = formatCents(move.amountCents, currency)
  await notifyMember(runtime, tx, payerId, {
    topic: 'money',
    subject: `Your bank has already refunded ${amount}`,
    paragraphs: [
      `When you disputed the charge, your bank gave money back to you. That covers ${amount} of your refund, so we will not send that part again.`,
    ],
    action: { label: 'See your rental', path: routes.rental(move.orderId) },
  })
}

/** Money waits for an owner who cannot be paid, and only they can do something about it. So it has no topic. */
export async function tellIfPayoutMustWait(runtime: Runtime, tx: Database, ownerId: number, cents: number) {
  const status = (await findPayoutProfile(tx, ownerId))?.status
  if (cents === 0 || status === 'active' || status === 'pending') return
  const amount = formatCents(cents, runtime.config.currency)
  const [problem, label] =
    status === 'blocked'
      ? ['Stripe cannot pay your account', 'Check your payouts']
      : ['your payouts are not set up yet', 'Set up payouts']

  await notifyMember(runtime, tx, ownerId, {
    subject: `${amount} is waiting for you`,
    paragraphs: [
      `You are owed ${amount}, but ${problem}.`,
      'We keep it for you, and send it as soon as your payouts are active.',
    ],
    sms: `You are owed ${amount}, but ${problem}.`,
    action: { label, path: routes.payouts },
  })
}

export async function tellOfRevokedPayouts(
  runtime: Runtime,
  tx: Database,
  ownerId: number,
  owedCents: number,
) {
  const { currency } = runtime.config
  await notifyMember(runtime, tx, ownerId, {
    subject: 'Set up your payouts again',
    paragraphs: [
      'Your password was reset before your e-mail address was verified, so we removed the payout details on your account in case somebody else gave them.',
      owedCents > 0
        ? `You are owed ${formatCents(owedCents, currency)}. We keep it for you, and send it as soon as your payouts are active.`
        : 'We keep whatever you earn until your payouts are active.',
    ],
    action: { label: 'Set up payouts', path: routes.payouts },
  })
}

/** The owner would otherwise wait for a payout that will never come. Being suspended, they cannot open the order. */
export async function tellOfPayoutGivenBack(runtime: Runtime, tx: Database, payout: MoneyMove) {
  if (payout.payeeId === null) return
  const { currency } = await getPayment(tx, payout.paymentId)
  const amount = formatCents(payout.amountCents, currency)
  await notifyMember(runtime, tx, payout.payeeId, {
    subject: `Your payout of ${amount} goes back to the renter`,
    paragraphs: [
      `We held this payout because your account is suspended. Our team has decided to refund the ${amount} to the renter, so it will not be paid to you.`,
    ],
  })
}
