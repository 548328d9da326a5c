import { insure } from '../acts/insure'
import { contact, favourite, report, say } from '../acts/member-acts'
import type { Story } from '../story'
import { hoursAgo, onDay } from '../when'

/** What members do apart from renting. */
export const ASIDES: Story[] = [
  {
    renter: 'sam',
    owner: 'tom',
    items: ['RED Komodo 6K production kit', 'DZOFilm Vespid Prime three-lens set', 'Pre-lit green screen'],
    steps: [[onDay(-45, 22), favourite]],
  },
  {
    renter: 'sam',
    owner: 'mia',
    items: ['Sony a7 IV with 28-70mm lens'],
    steps: [[onDay(-140, 21), favourite]],
  },
  {
    renter: 'mia',
    owner: 'priya',
    items: ['Fujifilm GFX100S with 63mm lens', 'Restored terrace with garden room'],
    steps: [
      [onDay(-160, 9), insure('renter', 'DEMO-204817')],
      [onDay(-50, 20), favourite],
    ],
  },
  {
    renter: 'tom',
    owner: 'luca',
    items: ['Zeiss CP.3 three-lens set', 'Drive-in infinity cove'],
    steps: [
      [onDay(-160, 11), insure('renter', 'DEMO-558203')],
      [onDay(-2, 14.1), favourite],
      [
        onDay(-2, 14.2),
        say('renter', 'Hi Luca, I am quoting on a car spot in Sydney. Would a ute fit in the cove?'),
      ],
      [
        hoursAgo(4.6),
        say('owner', 'Easily, with room to light it. Send me the dates once the client signs.'),
      ],
    ],
  },
  {
    renter: 'hamish',
    owner: 'grace',
    items: ['Woolstore loft by the river'],
    steps: [
      [
        onDay(-1, 11.3),
        report(
          'misleading',
          'I scouted this for a job, and scaffolding now covers the river side. The listing should say so.',
        ),
      ],
      [
        hoursAgo(5.5),
        contact(
          'I am registering for GST next quarter. Will receipts for my earlier rentals change, or only new ones?',
        ),
      ],
    ],
  },
  {
    renter: 'noor',
    owner: 'grace',
    items: ['Valley cyc studio'],
    steps: [
      [onDay(-1, 13.1), favourite],
      [onDay(-1, 13.2), say('renter', 'Hi Grace, is the cyc studio quiet enough for a sit-down interview?')],
      [onDay(-1, 14.5), say('owner', 'In the daytime, yes. The Valley gets loud after six.')],
      [hoursAgo(2.8), say('renter', 'A morning it is. I will book once my guest confirms.')],
    ],
  },
]
