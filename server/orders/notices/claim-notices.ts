import { CLAIM_LABELS } from '@/lib/order/claims'
import type { StoredClaim } from '../claims/claim'
import { moneyOnItsWay } from './ending-notices'
import { news, toBoth, toOther, type Facts, type Words } from './notice'

type ClaimWords = (claim: StoredClaim) => Words

function describe({ kind, amountCents }: StoredClaim, { money, items }: Facts) {
  const sum = kind === 'no_show' ? 'a full refund' : amountCents > 0 && money(amountCents)
  return `claim ${sum ? `for ${sum} ` : ''}on ${items} (${CLAIM_LABELS[kind].toLowerCase()})`
}

const whoDecides = ({ deadline }: Facts) =>
  deadline ? `If it is not settled by ${deadline}, our team decides.` : 'Our team has been asked to decide.'

export const claimMade: ClaimWords = (claim) => (facts) => {
  const note = `${facts.actor} made a ${describe(claim, facts)}. The money is frozen until it is settled.`
  return news(
    facts,
    'Claim made',
    note,
    toOther(facts, `Agree to it, or reject it with your own evidence. ${whoDecides(facts)}`),
  )
}

export const claimReplied: ClaimWords = (claim) => (facts) =>
  news(facts, 'Reply to a claim', `${facts.actor} added to the ${describe(claim, facts)}.`)

export const claimAgreed: ClaimWords = (claim) => (facts) =>
  news(facts, 'Claim agreed', `${facts.actor} agreed to the ${describe(claim, facts)}.`)

export const claimRejected: ClaimWords = (claim) => (facts) => {
  const next = toBoth(`It stays open, and either of you can add evidence. ${whoDecides(facts)}`)
  return news(facts, 'Claim rejected', `${facts.actor} rejected the ${describe(claim, facts)}.`, next)
}

export const claimWithdrawn: ClaimWords = (claim) => (facts) =>
  news(facts, 'Claim withdrawn', `${facts.actor} withdrew the ${describe(claim, facts)}.`)

export const resumed: Words = (facts) =>
  news(
    facts,
    'Dispute over',
    `The dispute about ${facts.items} is over, and the order carries on.`,
    moneyOnItsWay(facts),
  )
