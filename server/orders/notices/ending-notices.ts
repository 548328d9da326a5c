import type { CancellationTier } from '@/lib/orders/cancellation-terms'
import { sumsToSend } from '@/lib/orders/settlement'
import { REVIEW_WINDOW_DAYS } from '@/lib/reviews/reviews'
import { stageOf } from '../refunds-and-payouts/send-deposit-and-rent'
import { news, type Facts, type Notice, type Words } from './notice'

export const refundOnItsWay = ({ money }: Facts, cents: number) =>
  cents > 0 && `We are refunding ${money(cents)} to your card. Your bank may take a few days to show it.`

function payoutOnItsWay({ money, owner }: Facts, cents: number) {
  if (cents === 0) return null
  return owner.isSuspended
    ? `Your account is suspended, so your payout of ${money(cents)} waits for our team.`
    : `We are paying you ${money(cents)}. If your payouts are not set up yet, it waits until they are.`
}

/** What is being sent now, which leaves out anything sent earlier. */
export function moneyOnItsWay(facts: Facts) {
  const { order } = facts
  const sums = sumsToSend(order, stageOf(order))
  return { renter: [refundOnItsWay(facts, sums.to_renter)], owner: [payoutOnItsWay(facts, sums.to_owner)] }
}

export const allIsWell: Words = (facts) => {
  const { order, by, actor, items, deadline } = facts
  const isWaiting = !order.ownerAllWellAt || !order.renterAllWellAt
  const yourTurn =
    isWaiting && `Confirm it too, or report a problem by ${deadline}, when the rental completes by itself.`
  const more = by === 'owner' ? { renter: [...moneyOnItsWay(facts).renter, yourTurn] } : { owner: [yourTurn] }
  return news(facts, 'All is well', `${actor} confirmed that all is well with ${items}.`, more)
}

const inviteReview = (name: string) =>
  `How did it go? You can review ${name} for the next ${REVIEW_WINDOW_DAYS} days.`

export const completed: Words = (facts) => {
  const { renter, owner } = moneyOnItsWay(facts)
  return news(facts, 'Rental complete', `The rental of ${facts.items}, ${facts.dates}, is complete.`, {
    renter: [...renter, inviteReview(facts.owner.name)],
    owner: [...owner, inviteReview(facts.renter.name)],
  })
}

const TERMS: Record<CancellationTier, string> = {
  full: 'Everything is refunded apart from what the owner was awarded.',
  half: 'With this much notice, half the rent and any deposit are refunded, and the fee is kept.',
  none: 'With this little notice, only a deposit is refunded.',
}

export const cancelled =
  (tier: CancellationTier, similar: Notice['renter']['action']): Words =>
  (facts) => {
    const { order, by, actor, items, dates } = facts
    const rental = `rental of ${items}, ${dates}`
    const what =
      by === 'system'
        ? `The ${rental}, is cancelled because it never took place.`
        : `${actor} cancelled the ${rental}.`
    const terms = tier === 'full' && order.ownerAwardCents === 0 ? 'Everything is refunded.' : TERMS[tier]
    const notice = news(facts, 'Rental cancelled', `${what} ${terms}`, moneyOnItsWay(facts))
    return { ...notice, renter: { ...notice.renter, action: similar } }
  }
