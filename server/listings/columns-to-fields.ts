import type { Listing } from './listing'

export const sharedFieldsOf = (listing: Listing) => ({
  name: listing.name,
  price: listing.price,
  is_deposit: listing.isDeposit,
  deposit: listing.deposit,
  restrictions: listing.restrictions,
})

/** Safe to show anyone: only a studio whose owner chose to show it has a pin. */
export const locationOf = ({ suburb, postCode, lat, long, pin }: Listing) => ({
  suburb,
  post_code: postCode,
  address: `${suburb} ${postCode}`,
  coords: pin ?? { lat, long },
})

export const gearFieldsOf = (listing: Listing, brand: string | null) => ({
  brand: brand ?? '',
  model: listing.model,
  quantity: listing.quantity,
  condition: listing.condition,
  kit: listing.kit,
  details: listing.description,
  replacement_value: listing.replacementValue,
})

export const studioFieldsOf = (listing: Listing) => ({
  height: listing.ceilingHeight,
  floor_space: listing.floorSpace,
  space: listing.capacity,
  overview: listing.description,
  parking: listing.parking,
  house_rules: listing.houseRules,
  floor_plan: listing.floorPlan,
  amenties: listing.amenities,
  specialist: listing.specialistFeatures,
  access: listing.access,
})
