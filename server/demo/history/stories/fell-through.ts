import { postStatus, request } from '../acts/order-acts'
import type { Story } from '../story'
import { onDay } from '../when'

export const FELL_THROUGH: Story[] = [
  {
    renter: 'sam',
    owner: 'tom',
    items: ['RED Komodo 6K production kit'],
    steps: [
      [onDay(-44, 20.3), request(-36, -33)],
      [
        onDay(-43, 8.2),
        postStatus(
          'owner',
          'Declined',
          'Sorry Sam, it may be on a job of mine that week. Try my Pocket 6K rig.',
        ),
      ],
    ],
  },
  {
    renter: 'sam',
    owner: 'mia',
    items: ['North-light loft'],
    steps: [
      [onDay(-29, 13.4), request(-21, -21)],
      [onDay(-29, 15.1), postStatus('owner', 'Accepted')],
      [
        onDay(-25, 9.7),
        postStatus('renter', 'Canceled', 'Our lead has pulled out, so we are rewriting. Sorry, Mia!'),
      ],
    ],
  },
  {
    // Nobody answers, so it expires.
    renter: 'sam',
    owner: 'tom',
    items: ['Hollyland Mars 4K wireless video kit'],
    steps: [[onDay(-16, 21.5), request(-10, -9)]],
  },
]
