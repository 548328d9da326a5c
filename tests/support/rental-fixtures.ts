import { toPriceInfo } from '@/lib/pricing/price-info'
import { priceRental } from '@/lib/pricing/price-rental'

export const SERVER_NOW = '2027-03-01T00:00:00.000Z'

export const member = (id, name) => ({
  id,
  slug: `member-${id}`,
  name,
  avatar: null,
  register_year: 2027,
  is_stripe_verified: true,
  is_student: false,
  is_insured: false,
  requires_verified_renters: false,
  requires_insured_renters: false,
  review_rate: 0,
  reviews_count: 0,
  acceptance_rate: null,
  cancellations_count: 0,
})

const CAMERA_LINE = {
  id: 7,
  slug: 'sony-fx3-7',
  type: 'equipment',
  name: 'Sony FX3',
  photo: null,
  price: 100,
  is_deposit: true,
  deposit: 500,
  quantity: 1,
}

/** As a line of a cart. */
export const CAMERA = { ...CAMERA_LINE, problem: null }

/** $105 and a $500 deposit, from Monday to Wednesday. */
const RENTAL = {
  start_date: '08/03/2027',
  end_date: '10/03/2027',
  time_zone: 'Australia/Melbourne',
  currency: 'aud',
  listings: [CAMERA],
  price_info: toPriceInfo(priceRental({ lines: [CAMERA], days: 3 })),
}

export const RENTAL_ID = '0b0e6a52-6f0c-4f55-9a53-0f6f0d6a7c11'

export const cartGroup = (changes = {}) => ({
  ...RENTAL,
  id: RENTAL_ID,
  today: '01/03/2027',
  restrictions: [],
  lessor: { ...member(2, 'Mia T.'), discount: { studentDiscount: false, discountPercent: 0 } },
  problem: null,
  blocked_by: null,
  unmet_requirement: null,
  preferences: { pickup_time: null, return_time: null, note: null },
  next_free_dates: null,
  held_until: null,
  ...changes,
})

export const deadlines = (changes = {}) => ({
  full_refund_until: null,
  half_refund_until: null,
  pickup_opens_at: null,
  return_due_at: null,
  claim_window_closes_at: null,
  operator_at: null,
  ...changes,
})

export const money = (changes = {}) => ({
  charged: 0,
  refunded: 0,
  refund_owed: 0,
  paid_out: null,
  payout_owed: null,
  deposit_held: 0,
  awarded_to_owner: 0,
  awarded_to_renter: 0,
  given_back: 0,
  is_paused: false,
  ...changes,
})

export const settlement = (changes = {}) => ({
  to_renter: 0,
  to_owner: 0,
  status: 'Returned',
  is_deferred: false,
  claim_window_closes_at: SERVER_NOW,
  ...changes,
})

/** The owner's open claim, as the renter sees it. */
export const claim = (changes = {}) => ({
  id: 3,
  by: 'owner',
  items: [{ kind: 'damage', amount: 12_050 }],
  kind: 'damage',
  status: 'open',
  amount: 12_050,
  first_amount: 12_050,
  offer: null,
  awarded: null,
  reason: 'The screen is cracked',
  photos: [],
  created_at: SERVER_NOW,
  settled_at: null,
  replies: [],
  actions: ['agree', 'offer', 'reject', 'reply'],
  settlements: { agree: settlement({ to_owner: 12_050 }) },
  change_options: null,
  ...changes,
})

/** The renter's proposal of one more day, as the owner sees it. */
export const dateChange = (changes = {}) => ({
  id: '7d1f3c9e-52b4-4a0e-8c55-1e2f3a4b5c6d',
  by: 'renter',
  status: 'proposed',
  end_date: '11/03/2027',
  price_info: toPriceInfo(priceRental({ lines: [CAMERA], days: 4 })),
  difference: 10_500,
  owner_difference: 10_000,
  message: null,
  expires_at: '2027-03-02T00:00:00.000Z',
  actions: ['agree', 'reject'],
  ...changes,
})

export const orderLine = (changes = {}) => ({
  ...CAMERA_LINE,
  kit: [{ name: 'Battery', quantity: 2 }],
  replacement_value: 6000,
  house_rules: '',
  ...changes,
})

/** A Pending order as its renter sees it. */
export const order = (changes = {}) => ({
  ...RENTAL,
  listings: [orderLine()],
  order_id: RENTAL_ID,
  number: 1042,
  today: '01/03/2027',
  returned_date: null,
  status: 'Pending',
  role: 'renter',
  owner_earnings: null,
  deposit_cost: null,
  tenant: member(1, 'Zoë N.'),
  lessor: member(2, 'Mia T.'),
  chat_id: 4,
  contact: null,
  preferences: { pickup_time: null, return_time: null, note: null },
  cancellation_terms: { full_refund_notice: 48, half_refund_notice: 24, grace: 2 },
  completed_at: null,
  deadlines: deadlines(),
  money: money(),
  is_overdue: false,
  late_days: 0,
  suggested_late_charge: 0,
  threatened_rental: null,
  is_return_confirmed: false,
  all_is_well: { renter: false, owner: false },
  is_other_party_suspended: false,
  is_with_operator: false,
  handovers: [],
  open_handovers: [],
  claims: [],
  claim_options: null,
  completion: null,
  date_change: null,
  insurance: null,
  can_change_dates: false,
  expires_at: '2027-03-03T00:00:00.000Z',
  is_capturing: false,
  actions: ['Canceled'],
  events: [],
  ...changes,
})

/** The same order as its owner sees it. */
export const lending = (changes = {}) =>
  order({
    role: 'owner',
    owner_earnings: 10_000,
    deposit_cost: 0,
    actions: ['Accepted', 'Declined'],
    ...changes,
  })

const identity = (full_name) => ({ full_name, email: 'member@example.com', phone: null })

const FOR_PARTIES = [
  'role',
  'contact',
  'actions',
  'open_handovers',
  'claim_options',
  'completion',
  'can_change_dates',
  'is_other_party_suspended',
]

/** The same order as the operator sees it. */
export const operatorOrder = (changes = {}) => ({
  ...Object.fromEntries(Object.entries(order()).filter(([field]) => !FOR_PARTIES.includes(field))),
  parties: { owner: identity('Mia Tran'), renter: identity('Sam Whitlock') },
  operator_actions: [],
  is_gear_out: false,
  max_awards: { owner: 50_000, renter: 10_000 },
  already_sent: { owner: 0, renter: 0 },
  commission_percent: 0,
  deposit_cost_percent: 0,
  ...changes,
})
