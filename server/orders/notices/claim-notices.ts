import { describeItems } from '@/lib/orders/claims'
import { endsOrder, type StoredClaim } from '../claims/claim'
import { moneyOnItsWay } from './ending-notices'
import { news, toBoth, toOther, type Facts, type Words } from './notice'

type ClaimWords = (claim: StoredClaim) => Words

function describe(claim: StoredClaim, { order, money, items }: Facts) {
  const isForEverything = claim.kind === 'no_show' && endsOrder(claim, order)
  const sum = isForEverything ? 'a full refund' : claim.amountCents > 0 && money(claim.amountCents)
  return `claim ${sum ? `for ${sum} ` : ''}on ${items} (${describeItems(claim.items)})`
}

const whoDecides = ({ deadline }: Facts) =>
  deadline ? `If it is not settled by ${deadline}, our team decides.` : 'Our team has been asked to decide.'

function askForAnswer({ kind, amountCents }: StoredClaim, facts: Facts) {
  const offer = kind !== 'no_show' && amountCents > 0 ? ', offer a lower sum' : ''
  return toOther(facts, `Agree to it${offer} or reject it with your own evidence. ${whoDecides(facts)}`)
}

export const claimMade: ClaimWords = (claim) => (facts) => {
  const note = `${facts.actor} made a ${describe(claim, facts)}. The money is frozen until it is settled.`
  return news(facts, 'Claim made', note, askForAnswer(claim, facts))
}

export const claimChanged: ClaimWords = (claim) => (facts) => {
  const note = `${facts.actor} changed the claim. It is now a ${describe(claim, facts)}.`
  return news(facts, 'Claim changed', note, askForAnswer(claim, facts))
}

export const claimReplied: ClaimWords = (claim) => (facts) =>
  news(facts, 'Reply to a claim', `${facts.actor} added to the ${describe(claim, facts)}.`)

export const claimAgreed: ClaimWords = (claim) => (facts) =>
  news(facts, 'Claim agreed', `${facts.actor} agreed to the ${describe(claim, facts)}.`)

export const offerMade =
  (claim: StoredClaim, cents: number): Words =>
  (facts) => {
    const note = `${facts.actor} offered ${facts.money(cents)} to settle the ${describe(claim, facts)}.`
    const next = toOther(facts, `Take the offer, change your claim or reply. ${whoDecides(facts)}`)
    return news(facts, 'Lower sum offered', note, next)
  }

export const offerTaken: ClaimWords = (claim) => (facts) => {
  const note = `${facts.actor} took ${facts.money(claim.awardedCents ?? 0)} to settle the ${describe(claim, facts)}.`
  return news(facts, 'Offer taken', note)
}

export const claimRejected: ClaimWords = (claim) => (facts) => {
  const next = toBoth(`It stays open, and either of you can add evidence. ${whoDecides(facts)}`)
  const offer =
    claim.offerCents === null ? '' : `, and took back the offer of ${facts.money(claim.offerCents)}`
  return news(facts, 'Claim rejected', `${facts.actor} rejected the ${describe(claim, facts)}${offer}.`, next)
}

export const claimWithdrawn: ClaimWords = (claim) => (facts) =>
  news(facts, 'Claim withdrawn', `${facts.actor} withdrew the ${describe(claim, facts)}.`)

export const resumed: Words = (facts) => {
  const { renter, owner } = moneyOnItsWay(facts)
  const closes =
    facts.order.status === 'Returned' &&
    `Claims close on ${facts.deadline}, when the rental completes by itself.`
  return news(facts, 'Dispute over', `The dispute about ${facts.items} is over, and the order carries on.`, {
    renter: [...renter, closes],
    owner: [...owner, closes],
  })
}
