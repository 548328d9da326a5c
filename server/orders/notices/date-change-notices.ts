import { formatDay } from '@/lib/calendar/format-day'
import { earningsDifference, lapsesAt, type StoredChange } from '../date-changes/date-change'
import { refundOnItsWay } from './ending-notices'
import { news, type Facts, type Words } from './notice'

type ChangeWords = (change: StoredChange) => Words

const newDay = ({ endDay }: StoredChange, { items }: Facts) =>
  `${formatDay(endDay)} as the return day for ${items}`

const payBy = (change: StoredChange, { order, money, time }: Facts) =>
  `Pay the difference of ${money(change.differenceCents)} by ${time(lapsesAt(order, change))}, and the new day applies.`

export const changeProposed: ChangeWords = (change) => (facts) => {
  const { order, by, actor, money, time } = facts
  const cost = change.differenceCents
  const earnings = earningsDifference(order, change)
  const answerBy = `Agree or reject by ${time(lapsesAt(order, change))}, or the proposal lapses.`
  return news(facts, 'New return date proposed', `${actor} proposed ${newDay(change, facts)}.`, {
    renter: [
      cost === 0 && 'The price stays the same.',
      cost > 0 && `It would cost you ${money(cost)} more.`,
      cost < 0 && `You would be refunded ${money(-cost)}.`,
      by === 'owner' && answerBy,
    ],
    owner: [
      earnings === 0 && 'Your earnings stay the same.',
      earnings > 0 && `You would earn ${money(earnings)} more.`,
      earnings < 0 && `You would give up ${money(-earnings)}.`,
      by === 'renter' && answerBy,
    ],
  })
}

export const changeAgreed: ChangeWords = (change) => (facts) =>
  news(facts, 'New return date agreed', `${facts.actor} agreed to ${newDay(change, facts)}.`, {
    renter: [payBy(change, facts)],
    owner: [`It applies once ${facts.renter.name} has paid the difference.`],
  })

export const changePaymentFailed: ChangeWords = (change) => (facts) =>
  news(facts, 'Payment failed', `The card could not be charged for the extra days of ${facts.items}.`, {
    renter: [payBy(change, facts)],
  })

export const changeApplied: ChangeWords =
  ({ endDay, differenceCents }) =>
  (facts) =>
    news(facts, 'Return date changed', `${facts.items} is now due back on ${formatDay(endDay)}.`, {
      renter: [
        differenceCents > 0 &&
          `Your card has been charged the difference of ${facts.money(differenceCents)}.`,
        refundOnItsWay(facts, -differenceCents),
      ],
      owner: [`The rental now earns you ${facts.earnings}.`],
    })

export const changeDropped =
  (change: StoredChange, outcome: 'rejected' | 'withdrawn' | 'lapsed'): Words =>
  (facts) => {
    const fate = outcome === 'lapsed' ? 'has lapsed' : `was ${outcome} by ${facts.actor}`
    const note = `The proposal of ${newDay(change, facts)} ${fate}, so it is still ${formatDay(change.previousEndDay)}.`
    const paid = change.status === 'charging' ? change.differenceCents : 0
    return news(facts, 'Return date unchanged', note, { renter: [refundOnItsWay(facts, paid)] })
  }
