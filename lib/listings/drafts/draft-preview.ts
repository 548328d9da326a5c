import type { PublicMember } from '@/lib/api/contracts/accounts'
import type { Category, PublicListing } from '@/lib/api/contracts/listings'
import type { ListingType } from '@/lib/listings/listing'
import { publicFields } from '@/lib/listings/public-fields'
import { toFields, type ListingValues } from './draft-values'

const NO_CATEGORY = { id: 0, slug: 'other', title: 'Not given yet', icon: 'package' }
const NO_LOCATION = { suburb: 'Suburb not chosen yet', post_code: '', coords: { lat: 0, long: 0 } }

/** `branch` is the top-level category, and `child` the one within it when the id is a subcategory's. */
export function findCategory(categories: Category[], id: number | null | undefined) {
  const hasId = (category: { id: number }) => category.id === id
  const branch = categories.find((category) => hasId(category) || category.children.some(hasId))
  return { branch, child: branch?.children.find(hasId) }
}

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
    ...publicFields(toFields(values), type),
    category: child ?? branch ?? NO_CATEGORY,
    parent_category: child && branch ? branch : null,
    photos: values.photos ?? [],
    location: values.location ?? NO_LOCATION,
    owner,
    student_discount: 0,
    review_rate: 0,
    reviews_count: 0,
  }
}
