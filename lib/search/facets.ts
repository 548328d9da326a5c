import type { ListingType } from '@/lib/listings/listing'

/** The numbers of people that the capacity filter offers. */
const CAPACITIES = [5, 10, 20, 50]

/** An address may ask for a capacity of its own. */
export const capacityChoices = (chosen?: number) =>
  [...new Set([...CAPACITIES, ...(chosen ? [chosen] : [])])].sort((one, other) => one - other)

/** How many results each choice would give, with the rest of the search as it is. */
export interface Facets {
  types: Record<ListingType, number>
  categories: ReadonlyMap<number, number>
  brands: { id: number; name: string; total: number }[]
  capacities: { people: number; total: number }[]
  features: { name: string; total: number }[]
}
