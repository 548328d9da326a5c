import { toldTo, type Facts, type Notice } from './notice'

const DAYS_ARE_FREE = 'The days are open to other renters again.'

const notCharged = ({ payable }: Facts) =>
  `You have not been charged. We have released the ${payable} hold on your card; your bank may take a few days to show it.`

export const requested = ({
  renter,
  owner,
  items,
  dates,
  deadline,
  payable,
  depositCost,
  earnings,
}: Facts): Notice => ({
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

export const accepted = ({
  renter,
  owner,
  items,
  dates,
  payable,
  deposit,
  earnings,
  pickup,
}: Facts): Notice => ({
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

/** Every request that ends without a rental is told the same way, with its own reason. */
const closed = (facts: Facts, outcome: string, reason: string): Notice => {
  const subject = `Request ${outcome}: ${facts.items}`
  return {
    note: reason,
    renter: { subject, paragraphs: [toldTo(facts, 'renter', reason), notCharged(facts)] },
    owner: { subject, paragraphs: [toldTo(facts, 'owner', reason), DAYS_ARE_FREE] },
  }
}

export function requestClosed(facts: Facts) {
  const { order, by, owner, renter } = facts
  const request = `request for ${facts.items}, ${facts.dates}`
  if (order.status === 'Declined') return closed(facts, 'declined', `${owner.name} declined the ${request}.`)
  if (order.status === 'Expired')
    return closed(facts, 'expired', `The ${request}, expired without an answer.`)
  if (by === 'renter') return closed(facts, 'cancelled', `${renter.name} cancelled the ${request}.`)
  if (by === 'operator')
    return closed(
      facts,
      'cancelled',
      `Our team cancelled the ${request}, because one of its members is suspended.`,
    )
  return closed(facts, 'cancelled', `The ${request}, was cancelled because the card could not be charged.`)
}
