import { report } from '../acts/member-acts'
import { dismiss, restore, takeDown } from '../acts/operator-acts'
import type { Story } from '../story'
import { onDay } from '../when'

/** Reports that the operator has already dealt with, which fill the audit log. */
export const MODERATION: Story[] = [
  {
    renter: 'kai',
    owner: 'luca',
    items: ['Brick warehouse apartment'],
    steps: [
      [onDay(-34, 19.4), report('misleading', 'The room looks bigger in the photos than the listing says.')],
      [onDay(-33, 9.6), dismiss('The floor space matches the plan that Luca sent us.')],
    ],
  },
  {
    renter: 'priya',
    owner: 'elena',
    items: ['Trussed workshop space'],
    steps: [
      [onDay(-19, 12.7), report('misleading', 'A friend says the building is closed for roof repairs.')],
      [onDay(-19, 15.2), takeDown('The building is closed for repairs. Tell us when it reopens.')],
      [onDay(-11, 10.4), restore('Elena sent the builder’s sign-off, and the space is open again.')],
    ],
  },
  {
    renter: 'grace',
    owner: 'kai',
    items: ['Chroma studio near the Broadwater'],
    steps: [
      [onDay(-6, 17.8), report('misleading', 'It is a fifteen-minute walk from the water.')],
      [onDay(-5, 8.9), dismiss('The suburb and the pin are right, and the listing promises no view.')],
    ],
  },
]
