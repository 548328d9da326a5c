import { answer, claim, handOver } from '../acts/evidence-acts'
import { postStatus, request } from '../acts/order-acts'
import type { Story } from '../story'
import { hoursAgo, onDay } from '../when'

export const DISPUTES: Story[] = [
  {
    // Unsettled for over three days, so it is in the operator's queue.
    renter: 'sam',
    owner: 'tom',
    items: ['Sony FE 70-200mm f/2.8 GM OSS II'],
    steps: [
      [onDay(-12, 18.2), request(-8, -6)],
      [onDay(-12, 19.5), postStatus('owner', 'Accepted')],
      [
        onDay(-8, 10.2),
        handOver('renter', 'pickup', {
          serial: '1804417',
          note: 'A small mark near the tripod collar.',
          view: 1,
        }),
      ],
      [onDay(-6, 16.4), handOver('owner', 'return', { serial: '1804417', note: 'Zoom ring feels stiff.' })],
      [
        onDay(-5, 9.3),
        claim(
          'damage',
          240,
          'The zoom ring binds at 135mm and the barrel is scuffed beside the collar. It was smooth when it left. My repairer quotes $240.',
          { view: 1 },
        ),
      ],
      [
        onDay(-5, 13.8),
        answer(
          'renter',
          'reject',
          'That scuff is the mark that I noted at pickup. The lens was on a tripod or in its case all weekend. This is how I packed it.',
          { view: 2 },
        ),
      ],
      [
        onDay(-4, 8.6),
        answer(
          'owner',
          'reply',
          'I accept that the mark may be old, but the ring is not. Happy for the team to decide.',
        ),
      ],
    ],
  },
  {
    // Still for the renter to answer.
    renter: 'luca',
    owner: 'mia',
    items: ['Profoto B10X Plus'],
    steps: [
      [onDay(-7, 11.4), request(-3, -1)],
      [onDay(-7, 12.1), postStatus('owner', 'Accepted')],
      [onDay(-3, 10.3), handOver('renter', 'pickup')],
      [
        onDay(-1, 15.8),
        handOver('owner', 'return', { missing: 'Air remote', note: 'No remote in the bag.' }),
      ],
      [
        hoursAgo(5),
        claim(
          'missing_items',
          180,
          'The Air remote did not come back. This is the price of a used one, and I will withdraw the claim if it turns up.',
        ),
      ],
    ],
  },
]
