import type { Party } from '@/lib/orders/lifecycle'
import { news, toBoth, type Words } from './notice'

const ADD_EVIDENCE = toBoth(
  'We read the order’s handovers, claims and messages, so add anything that we should see.',
)

export const referred =
  (problem: string): Words =>
  (facts) =>
    news(
      facts,
      'Sent to our team',
      `The order for ${facts.items} ${problem}, so we have asked our team to look at it.`,
      ADD_EVIDENCE,
    )

export const steppedIn: Words = (facts) =>
  news(
    facts,
    'Our team has stepped in',
    `Our team has stepped in on ${facts.items}. The money is frozen until we decide.`,
    ADD_EVIDENCE,
  )

export const decided =
  (awards: Record<Party, number>): Words =>
  (facts) => {
    const { owner, renter, money, items } = facts
    const given = [
      awards.owner > 0 && `${owner.name} is awarded ${money(awards.owner)} from the deposit.`,
      awards.renter > 0 && `${renter.name} is awarded ${money(awards.renter)} from the rent.`,
    ].filter(Boolean)
    return news(
      facts,
      'Our decision',
      `Our team has decided the dispute about ${items}. ${given.join(' ') || 'Nothing is awarded.'}`,
    )
  }
