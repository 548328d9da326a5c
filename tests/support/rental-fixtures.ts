import { priceRental } from '@/lib/pricing'

export const SERVER_NOW = '2027-03-01T00:00:00.000Z'

const member = (id, name) => ({
  id,
  slug: `member-${id}`,
  name,
  avatar: null,
  register_year: 2027,
  is_stripe_verified: true,
  is_student: false,
  review_rate: 0,
  reviews_count: 0,
  acceptance_rate: null,
  cancellations_count: 0,
})

export const CAMERA = {
  id: 7,
  slug: 'sony-fx3-7',
  type: 'equipment',
  name: 'Sony FX3',
  photo: null,
  price: 100,
  is_deposit: true,
  deposit: 500,
  quantity: 1,
  problem: null,
}

/** $105 and a $500 deposit, from Monday to Wednesday. */
const RENTAL = {
  start_date: '08/03/2027',
  end_date: '10/03/2027',
  time_zone: 'Australia/Melbourne',
  currency: 'aud',
  listings: [CAMERA],
  price_info: priceRental({ lines: [CAMERA], days: 3 }),
}

export const RENTAL_ID = '0b0e6a52-6f0c-4f55-9a53-0f6f0d6a7c11'

export const cartGroup = (changes = {}) => ({
  ...RENTAL,
  id: RENTAL_ID,
  today: '01/03/2027',
  restrictions: [],
  lessor: { ...member(2, 'Mia T.'), discount: { studentDiscount: false, discountPercent: 0 } },
  problem: null,
  preferences: { pickup_time: null, return_time: null, note: null },
  next_free_dates: null,
  held_until: null,
  ...changes,
})

/** A Pending order as its renter sees it. */
export const order = (changes = {}) => ({
  ...RENTAL,
  order_id: RENTAL_ID,
  status: 'Pending',
  role: 'renter',
  owner_earnings: null,
  tenant: member(1, 'Zoë N.'),
  lessor: member(2, 'Mia T.'),
  chat_id: 4,
  contact: null,
  expires_at: '2027-03-03T00:00:00.000Z',
  is_capturing: false,
  actions: ['Canceled'],
  events: [],
  ...changes,
})

/** The same order as its owner sees it. */
export const lending = (changes = {}) =>
  order({ role: 'owner', owner_earnings: 10_000, actions: ['Accepted', 'Declined'], ...changes })
