import { handOver } from '../acts/evidence-acts'
import { say } from '../acts/member-acts'
import { agreeEarlierReturn, postStatus, proposeReturn, request } from '../acts/order-acts'
import type { Story } from '../story'
import { hoursAgo, onDay } from '../when'

/** Each keeps its status for most of a day or more after the first start, and the requests for nearly two. */
export const CURRENT_RENTALS: Story[] = [
  {
    renter: 'sam',
    owner: 'mia',
    items: ['Voice-over and recording room'],
    steps: [[hoursAgo(1.5), request(8, 8, 'Narration for my graduate film: one actor and me.')]],
  },
  {
    renter: 'mia',
    owner: 'tom',
    items: ['Astera Titan Tube four-light kit'],
    steps: [
      [hoursAgo(3), request(5, 6, 'For night portraits in a laneway. Do they come paired to the app?')],
    ],
  },
  {
    renter: 'sam',
    owner: 'tom',
    items: ['Sony FX3 cinema kit'],
    steps: [
      [onDay(-3, 19.2), request(3, 6, 'The last block of my graduate film, all interiors.')],
      [onDay(-3, 20.4), postStatus('owner', 'Accepted', 'All yours. Ring the bell at the roller door.')],
      [
        onDay(-2, 12.3),
        agreeEarlierReturn(5, 'We have cut a scene, so I can bring it back a day sooner.', 'Suits me.'),
      ],
      [hoursAgo(4.2), say('renter', 'Do I need my own cards for the FX3?')],
      [
        hoursAgo(0.8),
        say('owner', 'No, there is one in the kit. Bring a drive though: 4K fills it by lunch.'),
      ],
    ],
  },
  {
    renter: 'priya',
    owner: 'mia',
    items: ['Old factory floor'],
    steps: [
      [onDay(-4, 10.7), request(6, 6, 'A denim editorial with a crew of nine.')],
      [onDay(-4, 11.5), postStatus('owner', 'Accepted', 'Good to have you back, Priya.')],
      [hoursAgo(2.4), say('renter', 'Can we get a van up to the door, or should I bring a trolley?')],
    ],
  },
  {
    renter: 'sam',
    owner: 'mia',
    items: ['Fujifilm X-T5 with 18-55mm lens'],
    steps: [
      [
        onDay(-6, 17.1),
        say('renter', 'Hi Mia, is the X-T5 quiet enough for stills on set while we roll sound?'),
      ],
      [
        onDay(-6, 17.4),
        say('owner', 'Silent, on the electronic shutter. Just watch for banding under cheap LEDs.'),
      ],
      [onDay(-6, 18), request(-2, 2)],
      [onDay(-6, 18.6), postStatus('owner', 'Accepted')],
      [
        onDay(-2, 10.1),
        handOver('owner', 'pickup', { serial: '3A012874', note: 'No marks. Charged.', view: 1 }),
      ],
      [hoursAgo(2.1), proposeReturn(3, 'Rain has pushed our exteriors back. Could I keep it one more day?')],
      [hoursAgo(0.4), say('owner', 'That should be fine. I will check my diary and answer properly soon.')],
    ],
  },
  {
    // Overdue.
    renter: 'kai',
    owner: 'mia',
    items: ['Zhiyun Weebill 3S gimbal'],
    steps: [
      [onDay(-8, 15.2), request(-5, -2)],
      [onDay(-8, 16.6), postStatus('owner', 'Accepted')],
      [onDay(-5, 10.4), handOver('renter', 'pickup')],
      [onDay(-1, 9.2), say('owner', 'Hi Kai, the gimbal was due back yesterday. Is everything all right?')],
      [
        hoursAgo(3.6),
        say('renter', 'So sorry. The van broke down in Torquay. I will bring it as soon as it is fixed.'),
      ],
    ],
  },
  {
    renter: 'sam',
    owner: 'tom',
    items: ['Sennheiser MKH 416 boom kit'],
    steps: [
      [onDay(-9, 12.5), request(-2, -1)],
      [onDay(-9, 13.2), postStatus('owner', 'Accepted')],
      [onDay(-2, 9.1), handOver('renter', 'pickup')],
      [onDay(-1, 16.8), handOver('owner', 'return', { note: 'All there, thanks.' })],
    ],
  },
]
