import type { PublicMember } from '@/lib/api/contracts/accounts'
import type { Category, PublicListing } from '@/lib/api/contracts/listings'
import type { ListingType } from '@/lib/listings/fields'
import type { ListingValues } from './draft-values'

const NO_CATEGORY = { id: 0, slug: 'other', title: 'Not given yet', icon: 'package' }
const NO_LOCATION = { suburb: 'Suburb not chosen yet', post_code: '', coords: { lat: 0, long: 0 } }

/** `branch` is the top-level category, and `child` the one within it when the id is a subcategory's. */
export function findCategory(categories: Category[], id: number | null | undefined) {
  const hasId = (category: { id: number }) => category.id === id
  const branch = categories.find((category) => hasId(category) || category.children.some(hasId))
  return { branch, child: branch?.children.find(hasId) }
}

const equipmentPart = (values: ListingValues) => ({
  type: 'equipment' as const,
  brand: values.brand ?? '',
  model: values.model ?? '',
  condition: values.condition ?? null,
  kit: (values.kit ?? []).flatMap(({ name, quantity }) => (name && quantity ? [{ name, quantity }] : [])),
  details: values.details ?? '',
  replacement_value: values.replacement_value ?? 0,
})

const studioPart = (values: ListingValues) => ({
  type: 'location' as const,
  height: values.height ?? 0,
  floor_space: values.floor_space ?? 0,
  space: values.space ?? 0,
  overview: values.overview ?? '',
  parking: values.parking ?? '',
  house_rules: values.house_rules ?? '',
  floor_plan: values.floor_plan ?? [],
  amenties: values.amenties ?? [],
  specialist: values.specialist ?? [],
  access: values.access ?? [],
})

interface Surroundings {
  type: ListingType
  categories: Category[]
  owner: PublicMember
}

/** The draft as the public would see it. It has no id, address or time zone until it is saved. */
export function previewListing(
  values: ListingValues,
  { type, categories, owner }: Surroundings,
): PublicListing {
  const { branch, child } = findCategory(categories, values.category_id)
  return {
    id: 0,
    slug: '',
    time_zone: 'UTC',
    name: values.name ?? '',
    category: child ?? branch ?? NO_CATEGORY,
    parent_category: child && branch ? branch : null,
    price: values.price ?? 0,
    is_deposit: values.is_deposit ?? false,
    deposit: values.is_deposit ? (values.deposit ?? 0) : 0,
    quantity: values.quantity ?? 1,
    photos: values.photos ?? [],
    location: values.location ?? NO_LOCATION,
    restrictions: values.restrictions ?? [],
    charge_every_day: values.charge_every_day ?? false,
    owner,
    student_discount: 0,
    review_rate: 0,
    reviews_count: 0,
    ...(type === 'equipment' ? equipmentPart(values) : studioPart(values)),
  }
}
