import type { OrderStatus } from '@/lib/orders/lifecycle'
import { news, type Facts, type Words } from './notice'

const DAYS_ARE_FREE = 'The days are open to other renters again.'

const notCharged = ({ payable }: Facts) =>
  `You have not been charged. We have released the ${payable} hold on your card; your bank may take a few days to show it.`

export const requested: Words = ({
  renter,
  owner,
  items,
  dates,
  deadline,
  payable,
  depositCost,
  earnings,
}) => ({
  note: `${renter.name} asked to rent ${items} for ${dates}.`,
  renter: {
    subject: `Request sent: ${items}`,
    paragraphs: [
      `You asked to rent ${items} for ${dates}. ${owner.name} has until ${deadline} to answer.`,
      `${payable} is held on your card. You are charged only if the request is accepted.`,
    ],
  },
  owner: {
    subject: `New request: ${items}`,
    paragraphs: [
      `${renter.name} would like to rent ${items} for ${dates}. You would earn ${earnings}.`,
      ...(depositCost ? [`That is after ${depositCost} for the card fee on your deposit.`] : []),
      `Accept or decline by ${deadline}, or the request expires.`,
    ],
  },
})

export const accepted: Words = ({ renter, owner, items, dates, payable, deposit, earnings, pickup }) => ({
  note: `${owner.name} accepted the request for ${items}, ${dates}.`,
  renter: {
    subject: `Rental confirmed: ${items}`,
    paragraphs: [
      `${owner.name} accepted your request for ${items}, ${dates}.`,
      deposit
        ? `Your card has been charged ${payable}. That includes a ${deposit} deposit, which comes back after the return.`
        : `Your card has been charged ${payable}.`,
      [
        `Owner: ${owner.contact}`,
        pickup.pickup_address && `Pickup address: ${pickup.pickup_address}`,
        pickup.pickup_hours && `Pickup hours: ${pickup.pickup_hours}`,
      ]
        .filter(Boolean)
        .join('\n'),
    ],
  },
  owner: {
    subject: `Lending confirmed: ${items}`,
    paragraphs: [
      `${renter.name} has paid for ${items}, ${dates}. You earn ${earnings} when the rental is complete.`,
      `Renter: ${renter.contact}`,
    ],
  },
})

function howItClosed({ order, by, owner, renter, items, dates }: Facts) {
  const request = `request for ${items}, ${dates}`
  if (order.status === 'Declined') return `${owner.name} declined the ${request}.`
  if (order.status === 'Expired') return `The ${request}, expired without an answer.`
  if (by === 'renter') return `${renter.name} cancelled the ${request}.`
  if (by === 'operator') return `Our team cancelled the ${request}, because one of its members is suspended.`
  return `The ${request}, was cancelled because the card could not be charged.`
}

const OUTCOMES: Partial<Record<OrderStatus, string>> = { Declined: 'declined', Expired: 'expired' }

/** Every request that ends without a rental is told the same way, with its own reason. */
export const requestClosed: Words = (facts) =>
  news(facts, `Request ${OUTCOMES[facts.order.status] ?? 'cancelled'}`, howItClosed(facts), {
    renter: [notCharged(facts)],
    owner: [DAYS_ARE_FREE],
  })
