import { handOver } from '../acts/evidence-acts'
import { postStatus, request, review } from '../acts/order-acts'
import type { Story } from '../story'
import { onDay } from '../when'

type Review = [stars: number, text: string]

interface PastRental extends Omit<Story, 'steps'> {
  /** The pickup and return days, counted from today. */
  days: [number, number]
  byRenter: Review
  byOwner: Review
}

/** A rental that went to plan. It completes by itself two days after the return, and then both write a review. */
export const pastRental = ({ days: [from, to], byRenter, byOwner, ...story }: PastRental): Story => ({
  ...story,
  steps: [
    [onDay(from - 4, 12.6), request(from, to)],
    [onDay(from - 4, 14.3), postStatus('owner', 'Accepted')],
    [onDay(from, 11.1), handOver('renter', 'pickup')],
    [onDay(to, 17.7), handOver('owner', 'return')],
    [onDay(to + 3, 12.2), review('renter', ...byRenter)],
    [onDay(to + 3, 18.4), review('owner', ...byOwner)],
  ],
})
