import { LIMITS } from '@/lib/site/limits'
import { isBlank } from '../field-checks'
import type { Declarations, SharedSection } from './declaration'

/** In whole dollars a day. */
const MIN_PRICE = 10

const PICKUP_DETAIL = {
  kind: 'line',
  section: 'location',
  isPrivate: true,
  longest: LIMITS.addressLength,
  about: 'Private until an order is accepted',
} as const

export const SHARED_FIELDS = {
  name: {
    kind: 'line',
    section: 'title',
    label: 'Listing name',
    subject: 'Title',
    column: 'name',
    check: (name) => ({ invalid: isBlank(name) && 'Title is required' }),
    sheet: {
      headings: ['Name', 'Title', 'Item', 'Item name', 'Listing name', 'Product', 'Product name'],
      advice: 'The listing’s title, and all that a draft needs.',
    },
  },
  category_id: { kind: 'category', section: 'category', label: 'Category' },
  price: {
    kind: 'dollars',
    section: 'price',
    label: 'Price',
    column: 'price',
    check: (price) => ({ unpublishable: (price ?? 0) < MIN_PRICE && `The minimum Price is $${MIN_PRICE}` }),
    input: { suffix: 'a day' },
    about: 'Whole dollars a day',
    sheet: {
      headings: ['Price', 'Daily price', 'Price per day', 'Price/day', 'Daily rate', 'Day rate'],
      advice: 'Whole dollars a day.',
    },
  },
  is_deposit: {
    kind: 'flag',
    section: 'price',
    label: 'Ask for a deposit',
    column: 'isDeposit',
    input: { hint: 'The renter pays it with the rent and gets it back when all is well.' },
  },
  deposit: {
    kind: 'dollars',
    section: 'price',
    label: 'Deposit',
    column: 'deposit',
    check: (deposit, { is_deposit }) => ({
      unpublishable: is_deposit === true && !deposit && 'Deposit is required',
    }),
    sheet: { headings: ['Deposit', 'Bond', 'Security deposit'], advice: 'Whole dollars, or empty for none.' },
  },
  photos: { kind: 'photos', section: 'photos', label: 'Photos', about: 'Ids of uploads, cover first' },
  location: { kind: 'location', section: 'location', label: 'Address' },
  pickup_address: { ...PICKUP_DETAIL, label: 'Pickup address', column: 'pickupAddress' },
  pickup_hours: { ...PICKUP_DETAIL, label: 'Pickup hours', column: 'pickupHours' },
  blocked_days: { kind: 'days', section: 'dates', label: 'Blocked dates' },
  restrictions: { kind: 'restrictions', section: 'dates', label: 'Calendar restrictions' },
} as const satisfies Declarations<SharedSection>
