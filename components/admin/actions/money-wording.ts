import type { MoneyCase } from '@/lib/api/contracts/payouts'

export type MoneyAction = MoneyCase['actions'][number]

interface MoneyWording {
  label: string
  done: string
  /** Without this, the action happens at once. */
  confirm?: { question: string; consequence: string }
}

const ASKED = 'Stripe has been asked. The case stays in the queue, or comes back, if it is not settled.'
const CLOSED = 'The case is closed.'

const check = { label: 'Check with Stripe', done: ASKED }

const USUAL: Record<MoneyAction, MoneyWording> = {
  retry: { label: 'Retry', done: ASKED },
  close: {
    label: 'Mark as paid',
    done: CLOSED,
    confirm: {
      question: 'Have you paid this another way?',
      consequence: 'It is recorded as paid, and the marketplace will never send it. This cannot be undone.',
    },
  },
  release: {
    label: 'Release to the owner',
    done: 'The payout is released.',
    confirm: {
      question: 'Pay this suspended owner?',
      consequence:
        'This payout goes to them once their payouts are active. Their others keep waiting. This cannot be undone.',
    },
  },
  refund: {
    label: 'Refund to the renter',
    done: 'The renter is being refunded.',
    confirm: {
      question: 'Give this payout to the renter?',
      consequence: 'It goes back to the renter’s card, and the owner never gets it. This cannot be undone.',
    },
  },
}

const BY_KIND: Partial<Record<MoneyCase['kind'], Partial<Record<MoneyAction, MoneyWording>>>> = {
  chargeback: {
    retry: check,
    close: {
      label: 'Close the case',
      done: CLOSED,
      confirm: {
        question: 'Close this card dispute?',
        consequence: 'The order’s refunds and payouts stop waiting. The bank’s decision stands.',
      },
    },
  },
  books_differ: {
    retry: check,
    close: {
      label: 'Accept Stripe’s record',
      done: CLOSED,
      confirm: {
        question: 'Let Stripe’s record stand?',
        consequence:
          'What Stripe has sent goes into the books, and comes off what this order sends, now or when it ends. This cannot be undone.',
      },
    },
  },
  stray_payment: {
    retry: check,
    close: {
      label: 'Close the case',
      done: CLOSED,
      confirm: {
        question: 'Have you dealt with this payment in Stripe?',
        consequence: 'It leaves the queue for good, and the marketplace never moves its money.',
      },
    },
  },
}

export const moneyWording = (kind: MoneyCase['kind'], action: MoneyAction) =>
  BY_KIND[kind]?.[action] ?? USUAL[action]
