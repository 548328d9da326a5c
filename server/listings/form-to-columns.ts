import { filledIn, type ListingFields } from '@/lib/listings/declarations'
import type { FormLookups } from './form-lookups'
import type { Listing, ListingForm } from './listing'
import { placeColumns } from './place-columns'
import { columnOf, storedNames } from './plain-columns'
import { searchColumns } from './search-columns'

function plainColumns({ type, fields }: ListingForm) {
  const names = storedNames(type)
  const values = filledIn(names, fields)
  return Object.fromEntries(names.map((name) => [columnOf(name), values[name]])) as Partial<Listing>
}

const gearColumns = async (lookUp: FormLookups, fields: ListingFields) => ({
  brandId: fields.brand ? (await lookUp.brand(fields.brand)).id : null,
  condition: fields.condition ?? null,
  kit: (fields.kit ?? []).map(({ name, quantity }) => ({ name: name ?? '', quantity: quantity ?? 0 })),
})

/** Refuses a category or suburb that we do not have. */
export async function formToColumns(lookUp: FormLookups, form: ListingForm) {
  const { type, fields } = form
  const categoryId = fields.category_id ?? null
  const category = categoryId === null ? null : await lookUp.category(categoryId, type)
  const columns = {
    ...plainColumns(form),
    name: fields.name ?? '',
    categoryId,
    deposit: fields.is_deposit ? (fields.deposit ?? 0) : 0,
    restrictions: [...new Set(fields.restrictions)],
    ...(await placeColumns(lookUp, form)),
    ...(type === 'equipment' ? await gearColumns(lookUp, fields) : { quantity: 1 }),
  }
  const brand = type === 'equipment' ? fields.brand : null
  const borrowed = { brand, category: category?.title, parentCategory: category?.parentTitle }
  return { ...columns, ...searchColumns(columns, borrowed) }
}
