import { invalid } from '@/server/platform/http/refusal'
import type { FormLookups } from './form-lookups'
import type { ListingForm } from './listing'

/** About 100 km, which leaves room for an outback locality. */
const FURTHEST_PIN_DEGREES = 1

const NOWHERE = { suburb: '', state: '', postCode: '', lat: 0, long: 0, timeZone: 'UTC', pin: null }

/** The browser only names the suburb. Its coordinates count for nothing but the pin of a studio that shows one. */
export async function placeColumns(lookUp: FormLookups, form: ListingForm) {
  const { location } = form.fields
  if (!location) return NOWHERE

  const { name, state, postCode, lat, long, timeZone } = await lookUp.suburb(
    location.suburb,
    location.post_code,
  )
  const pin = form.type === 'location' && !form.fields.suburb_only ? location.coords : null
  if (pin && Math.hypot(pin.lat - lat, pin.long - long) > FURTHEST_PIN_DEGREES) {
    throw invalid('location', `The pin must be in or near ${name}`)
  }
  return { suburb: name, state, postCode, lat, long, timeZone, pin }
}
