import type { ListingForm } from '@/server/listings'
import type { Picture } from '../pictures'
import type { GearEntry, StudioEntry } from './entries'
import { ACCESSORIES } from './gear/accessories'
import { AUDIO } from './gear/audio'
import { CAMERAS } from './gear/cameras'
import { DRONES } from './gear/drones'
import { GRIP } from './gear/grip'
import { LENSES } from './gear/lenses'
import { LIGHTING } from './gear/lighting'
import { mixUp } from './mix-up'
import { NEIGHBOURHOODS, type Suburb } from './neighbourhoods'
import { CHARACTER_SPACES } from './studios/character'
import { PHOTO_SPACES } from './studios/photo'
import { PRODUCTION_SPACES } from './studios/production'

export type DemoListing = {
  ownerKey: string
  categorySlug: string
  suburb: string
  postCode: string
  /** The cover first. */
  pictures: Picture[]
} & ListingForm

const GEAR_DEPOSIT = { fromValue: 3000, shareOfValue: 0.1 }
const STUDIO_DEPOSIT = { fromPrice: 400, shareOfPrice: 0.5 }
const DEPOSIT_STEP = 50
/** What each further owner of the same gear adds to its price. */
const PRICE_STEP = 5
/** Every picture lengthens the first start, so only the dearest listings get three. */
const THIRD_PICTURE_FROM_PRICE = 450
const STUDIO_HOURS = 'Open from 7 am to 7 pm'

const GEAR = [CAMERAS, LENSES, LIGHTING, DRONES, AUDIO, GRIP, ACCESSORIES].flat()
const STUDIOS = [PHOTO_SPACES, PRODUCTION_SPACES, CHARACTER_SPACES].flat()

function depositOf(amount: number) {
  return amount > 0
    ? { is_deposit: true, deposit: Math.round(amount / DEPOSIT_STEP) * DEPOSIT_STEP }
    : { is_deposit: false }
}

function viewsOf(price: number, seed: number): number[] {
  return price >= THIRD_PICTURE_FROM_PRICE ? [0, 1, 2] : [0, 1 + (seed % 2)]
}

function placedIn(suburb: Suburb) {
  const { ownerKey, postCode } = NEIGHBOURHOODS[suburb]
  return { ownerKey, suburb, postCode }
}

function gearListing(entry: GearEntry, suburb: Suburb, seed: number): DemoListing {
  const { brand, model, condition, details, value, restrictions = [] } = entry
  const pricey = value >= GEAR_DEPOSIT.fromValue
  return {
    type: 'equipment',
    categorySlug: entry.categorySlug,
    ...placedIn(suburb),
    pictures: viewsOf(entry.price, seed).map((view) => ({ ...entry.look, seed, view })),
    fields: {
      name: [brand, model, entry.titleEnding].filter(Boolean).join(' '),
      brand,
      model,
      condition,
      details,
      restrictions,
      quantity: 1,
      kit: Object.entries(entry.kit).map(([name, quantity]) => ({ name, quantity })),
      replacement_value: value,
      price: entry.price + entry.suburbs.indexOf(suburb) * PRICE_STEP,
      ...depositOf(pricey ? value * GEAR_DEPOSIT.shareOfValue : 0),
      pickup_address: NEIGHBOURHOODS[suburb].street,
      pickup_hours: NEIGHBOURHOODS[suburb].hours,
    },
  }
}

function studioListing(entry: StudioEntry): DemoListing {
  const { categorySlug, subject, suburb, fields } = entry
  // Counting within the subject gives each room of a kind its own colour scheme.
  const seed = STUDIOS.filter((studio) => studio.subject === subject).indexOf(entry)
  return {
    type: 'location',
    categorySlug,
    ...placedIn(suburb),
    pictures: viewsOf(fields.price, seed).map((view) => ({ subject, seed, view })),
    fields: {
      suburb_only: false,
      charge_every_day: false,
      pickup_address: NEIGHBOURHOODS[suburb].street,
      pickup_hours: STUDIO_HOURS,
      ...depositOf(fields.price >= STUDIO_DEPOSIT.fromPrice ? fields.price * STUDIO_DEPOSIT.shareOfPrice : 0),
      ...fields,
    },
  }
}

const offers = [
  ...GEAR.flatMap((entry) =>
    entry.suburbs.map((suburb) => ({
      subject: entry.look.subject,
      city: NEIGHBOURHOODS[suburb].city,
      toListing: (position: number) => gearListing(entry, suburb, position),
    })),
  ),
  ...STUDIOS.map((entry) => ({
    subject: entry.subject,
    city: NEIGHBOURHOODS[entry.suburb].city,
    toListing: () => studioListing(entry),
  })),
]

/** In the order to show them. Each picture's seed is its position, so neighbours get different backdrops. */
export const DEMO_LISTINGS: DemoListing[] = mixUp(offers).map((offer, position) => offer.toListing(position))
