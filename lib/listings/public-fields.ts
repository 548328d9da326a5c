import { filledIn, isPublicPlain, NAMES_BY_TYPE, type ListingFields } from './declarations'
import type { ListingType } from './listing'

const OF_GEAR = NAMES_BY_TYPE.equipment.filter(isPublicPlain)
const OF_STUDIO = NAMES_BY_TYPE.location.filter(isPublicPlain)

/** What anyone may see of the fields, on the listing's page and in its owner's preview. */
export function publicFields(fields: ListingFields, type: ListingType) {
  const booking = {
    deposit: fields.is_deposit ? (fields.deposit ?? 0) : 0,
    quantity: fields.quantity ?? 1,
    restrictions: fields.restrictions ?? [],
    charge_every_day: fields.charge_every_day ?? false,
  }
  if (type === 'location') return { type, ...filledIn(OF_STUDIO, fields), ...booking }

  const kit = (fields.kit ?? []).flatMap(({ name, quantity }) =>
    name && quantity ? [{ name, quantity }] : [],
  )
  return { type, ...filledIn(OF_GEAR, fields), ...booking, condition: fields.condition ?? null, kit }
}
