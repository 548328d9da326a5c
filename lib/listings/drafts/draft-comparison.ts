import type { Category } from '@/lib/api/contracts/listings'
import { FIELDS } from '@/lib/listings/declarations'
import { CONDITION_LABELS } from '@/lib/listings/listing'
import { countOf } from '@/lib/text/count-of'
import { differingFields } from './draft-differences'
import { findCategory } from './draft-preview'
import type { ListingValues } from './draft-values'

function inWords(values: ListingValues, field: keyof ListingValues, categories: Category[]) {
  const { location, condition, photos, blocked_days, restrictions, kit } = values
  switch (field) {
    case 'category_id': {
      const { branch, child } = findCategory(categories, values.category_id)
      return (child ?? branch)?.title
    }
    case 'location':
      return location && `${location.suburb} ${location.post_code}`
    case 'condition':
      return condition && CONDITION_LABELS[condition]
    case 'photos':
      return countOf(photos?.length ?? 0, 'photo')
    case 'blocked_days':
      return blocked_days?.join(', ')
    case 'restrictions':
      return countOf(restrictions?.length ?? 0, 'restriction')
    case 'kit':
      return kit?.map(({ name, quantity }) => `${quantity ?? 0} × ${name ?? ''}`).join(', ')
    default: {
      const value = values[field]
      return typeof value === 'boolean' ? value && 'Yes' : [value].flat().join(', ')
    }
  }
}

/** Where two versions of a listing differ, in words that their owner can choose by. */
export const compareVersions = (mine: ListingValues, other: ListingValues, categories: Category[]) =>
  differingFields(mine, other).map((field) => ({
    label: FIELDS[field].label,
    mine: inWords(mine, field, categories) || 'None',
    other: inWords(other, field, categories) || 'None',
  }))
