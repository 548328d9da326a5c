import { CONDITION_LABELS } from '@/lib/listings/listing'
import type { CategoryNames } from './category-names'
import type { Gear } from './gear'

export const gearToCells = (
  { category_id, condition, location, ...plain }: Gear,
  categories: CategoryNames,
) => ({
  ...plain,
  category: categories.titleOf(category_id),
  condition: condition && CONDITION_LABELS[condition],
  suburb: location?.suburb ?? null,
  postcode: location?.post_code ?? null,
})
