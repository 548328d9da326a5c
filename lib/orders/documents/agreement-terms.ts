import type { Order } from '@/lib/api/contracts/orders'
import { HOUR_MS } from '@/lib/calendar/durations'
import { DATE_CHANGE_LIFETIME_MS } from '@/lib/orders/date-changes'
import { CLAIM_WINDOW_MS } from '@/lib/orders/lifecycle'
import { isForStudio } from '@/lib/orders/wording'
import { formatDollars } from '@/lib/pricing/money'
import { refundableOf } from '@/lib/pricing/price-info'
import { BRAND_NAME } from '@/lib/site/brand'

const CLAIM_HOURS = CLAIM_WINDOW_MS / HOUR_MS

function cancelling({ cancellation_terms: terms }: Order) {
  const { full_refund_notice: full, half_refund_notice: half, grace } = terms
  return (
    `The renter may cancel before the first day, with notice counted to its start. With ${full} hours or more, or within ${grace} hours of acceptance, everything is refunded. ` +
    `With ${half} to ${full} hours, half the rent is refunded, and with less, none of it; in both cases the community fee is kept. ` +
    'The deposit always comes back. If the owner cancels, everything is refunded.'
  )
}

function deposit({ price_info: price, currency }: Order) {
  if (refundableOf(price) === 0)
    return `This rental has no deposit, so ${BRAND_NAME} cannot pay the owner for damage or loss.`
  return (
    `${BRAND_NAME} holds the ${formatDollars(refundableOf(price), currency)} deposit. It is refunded when the owner confirms that all is well, or when the claim window closes, less any claim that was agreed or decided. ` +
    `That window is ${CLAIM_HOURS} hours from a return that the owner records or confirms, and otherwise from the end of the last day or the renter’s word, whichever is later. It stands still during a dispute.`
  )
}

/** The clauses of a rental agreement, with the figures that the order froze. */
export function agreementTerms(order: Order) {
  const isStudio = isForStudio(order)
  const subject = isStudio ? 'the studio' : 'the items'
  return [
    {
      title: 'The rental',
      text: `The owner rents ${subject} above to the renter, for those dates and that price. The agreement is between the two of them, and starts when the owner accepts. ${BRAND_NAME} handles the money and is not a party to it.`,
    },
    {
      title: 'Care',
      text: `The owner provides ${subject} as listed and fit for use. The renter takes reasonable care, follows the owner’s rules, does not lend or sublet ${subject}, and tells the owner promptly of any damage or loss.`,
    },
    {
      title: 'Handover',
      text: `Either party may record the ${isStudio ? 'check-in and check-out' : 'pickup and return'} with a checklist and photos. Those records are evidence in any claim.`,
    },
    {
      title: 'Finishing on time',
      text: `The rental ends with the last day. The suggested charge for each late day is ${formatDollars(order.price_info.dayCost, order.currency)}. Either party may propose another last day, which reprices the whole rental at these rates and lapses unless settled within ${DATE_CHANGE_LIFETIME_MS / HOUR_MS} hours and by the end of that day.`,
    },
    { title: 'Cancelling', text: cancelling(order) },
    { title: 'Deposit', text: deposit(order) },
    {
      title: 'Claims',
      text: `An owner’s claim is paid from the deposit and cannot exceed it. A renter’s claim is paid from the rent, and an upheld no-show refunds everything. Only a no-show or a no-return ends the rental; any other claim moves its own sum and nothing else. ${BRAND_NAME} decides a claim that the parties cannot settle.`,
    },
    {
      title: 'Larger losses',
      text: `${BRAND_NAME} provides no insurance. A loss beyond the deposit is a matter between the parties, and either may take the evidence pack to an insurer or the police. Nothing here limits rights under the Australian Consumer Law.`,
    },
  ]
}
