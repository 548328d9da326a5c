import type { OrderStatus, Party } from './lifecycle'

const DISPUTED = 'Our team decides the dispute if it is not settled, and the money is frozen until then.'

/** By the party that reads it, whose other party is suspended. */
const NEXT: Record<Party, Partial<Record<OrderStatus, string>>> = {
  renter: {
    Accepted:
      'The rental may not go ahead, and they are not paid until our team has reviewed it. Cancel before the pickup day, or contact us after that, and it is cancelled with everything back.',
    PickedUp:
      'Hand everything back as agreed and record the return, or contact us if you cannot reach them. Any deposit comes back as usual.',
    Returned: 'You can still report a problem, and any deposit comes back as usual.',
    Disputed: DISPUTED,
  },
  owner: {
    Accepted:
      'Hand nothing over until our team has reviewed the order. Contact us to have it cancelled, which does not count against you.',
    PickedUp:
      'Everything is still due back on the return day. You can claim from any deposit, and you are paid as usual.',
    Returned: 'You can still claim from any deposit, and you are paid as usual.',
    Disputed: DISPUTED,
  },
}

/** What one party is told, on the order's page and by e-mail, while the other is suspended. */
export const describeSuspension = (reader: Party, otherName: string, status: OrderStatus) => [
  `${otherName}’s account is suspended, so they cannot use the site or answer messages.`,
  // A request that is not cancelled at the suspension is one whose card is being charged.
  NEXT[reader][status === 'Pending' ? 'Accepted' : status] ?? '',
]
