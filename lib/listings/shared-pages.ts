import { SUBURB_MESSAGE } from '@/lib/places/suburb'
import { LIMITS } from '@/lib/site/limits'
import {
  atMostCharacters,
  atMostItems,
  isBlank,
  noContactDetails,
  publicLine,
  required,
  wholeNumber,
  wireDays,
  type Verdict,
} from './field-checks'
import type { SharedFields } from './fields'

/** In whole dollars a day. */
const MIN_PRICE = 10

/** The fields on one page of a draft. Of a field's verdicts, the first that objects is the one shown. */
export type Page = { field: string; label: string; verdicts: Verdict[] }[]

export const titlePage = ({ name }: SharedFields): Page => [
  {
    field: 'name',
    label: 'Listing name',
    verdicts: [{ invalid: isBlank(name) && 'Title is required' }, ...publicLine('Title', name)],
  },
]

/** Category 0 is "Other", so only an absent id is missing. */
export const categoryPage = ({ category_id }: SharedFields): Page => [
  { field: 'category_id', label: 'Category', verdicts: [required('Category', category_id == null)] },
]

export const pricePage = ({ price, is_deposit, deposit }: SharedFields): Page => [
  {
    field: 'price',
    label: 'Price',
    verdicts: [
      ...wholeNumber('Price', price),
      { unpublishable: (price ?? 0) < MIN_PRICE && `The minimum Price is $${MIN_PRICE}` },
    ],
  },
  {
    field: 'deposit',
    label: 'Deposit',
    verdicts: [...wholeNumber('Deposit', deposit), required('Deposit', is_deposit === true && !deposit)],
  },
]

export const photosPage = ({ photos }: SharedFields): Page => [
  {
    field: 'photos',
    label: 'Photos',
    verdicts: [
      atMostItems('photos', photos, LIMITS.photosPerListing),
      required('At least one photo', !photos?.length),
    ],
  },
]

/** The pickup address and hours may hold a phone number, because only an accepted renter sees them. */
export const locationPage = ({ location, pickup_address, pickup_hours }: SharedFields): Page => [
  {
    field: 'location',
    label: 'Address',
    verdicts: [
      required('Location', !location),
      {
        unpublishable: (isBlank(location?.suburb) || isBlank(location?.post_code)) && SUBURB_MESSAGE,
      },
      atMostCharacters('Address', location?.address, LIMITS.addressLength),
      noContactDetails('Address', location?.address),
    ],
  },
  {
    field: 'pickup_address',
    label: 'Pickup address',
    verdicts: [atMostCharacters('Pickup address', pickup_address, LIMITS.addressLength)],
  },
  {
    field: 'pickup_hours',
    label: 'Pickup hours',
    verdicts: [atMostCharacters('Pickup hours', pickup_hours, LIMITS.addressLength)],
  },
]

export const blockedDaysPage = ({ blocked_days }: SharedFields): Page => [
  {
    field: 'blocked_days',
    label: 'Blocked dates',
    verdicts: [
      atMostItems('blocked dates', blocked_days, LIMITS.blockedDays),
      wireDays('Blocked dates', blocked_days),
    ],
  },
]
