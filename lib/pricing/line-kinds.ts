import { countOf } from '@/lib/text/count-of'
import { formatDollars, percentRoundedUp, type Currency } from './money'

export const COMMUNITY_FEE_PERCENT = 5

/** The owner's lines are the rent, the platform's are the fee, and the renter's are the deposit, which comes back. */
export type Whose = 'owner' | 'platform' | 'renter'

export interface Period {
  /** Calendar days, both ends counted. */
  days: number
  shootDays: number
  /** One day of every listing, in whole dollars. */
  dayCost: number
}

/** What the lines are worked out from, in whole dollars. */
interface Basis extends Period {
  /** The shoot days at the weekly and monthly rates. */
  base: number
  /** The sum of the lines above that bear the fee. */
  feeBase: number
  studentPercent: number
  deposit: number
}

interface Rule {
  /** On a receipt, and in the breakdown unless `describe` words it there. */
  name: string
  whose: Whose
  /** Whole, and never negative. */
  dollars: (basis: Basis) => number
  isDiscount?: true
  bearsFee?: true
  describe?: (period: Period, currency: Currency) => { label: string; note?: string }
}

function explainDays({ days, shootDays }: Period) {
  if (days === 1) return 'Pickup and return on the same day'
  if (days === shootDays) return 'Every day is charged'
  if (days === 2) return '2 calendar days count as 1 shoot day'
  return `${days} calendar days; pickup and return are free`
}

const RULES = {
  subPrice: {
    name: 'Shoot days',
    whose: 'owner',
    dollars: ({ dayCost, shootDays }) => dayCost * shootDays,
    bearsFee: true,
    describe: (period, currency) => ({
      label: `${formatDollars(period.dayCost, currency)} × ${countOf(period.shootDays, 'shoot day')}`,
      note: explainDays(period),
    }),
  },
  multiDiscounts: {
    name: 'Multi-day discount',
    whose: 'owner',
    dollars: ({ dayCost, shootDays, base }) => dayCost * shootDays - base,
    isDiscount: true,
    bearsFee: true,
  },
  studentDiscount: {
    name: 'Student discount',
    whose: 'owner',
    dollars: ({ base, studentPercent }) => percentRoundedUp(base, studentPercent),
    isDiscount: true,
  },
  communityFee: {
    name: 'Community fee',
    whose: 'platform',
    dollars: ({ feeBase }) => percentRoundedUp(feeBase, COMMUNITY_FEE_PERCENT),
    describe: () => ({ label: `Community fee (${COMMUNITY_FEE_PERCENT}%)` }),
  },
  deposit: {
    name: 'Security deposit',
    whose: 'renter',
    dollars: ({ deposit }) => deposit,
    describe: () => ({ label: 'Refundable deposit' }),
  },
} satisfies Record<string, Rule>

/** A kind is stored with its lines and is their field in `price_info`, so it is never renamed. */
export type LineKind = keyof typeof RULES

export const LINE_RULES: Record<LineKind, Rule> = RULES

/** In the order that they are worked out and shown. */
export const LINE_KINDS = Object.keys(RULES) as LineKind[]
