import type { EquipmentFields, SharedFields, StudioFields } from '@/lib/listings/fields'
import type { FormLookups } from './form-lookups'
import type { ListingForm } from './listing'
import { placeColumns } from './place-columns'
import { searchColumns } from './search-columns'

const distinctLabels = (labels: string[] | null | undefined) => [...new Set(labels)].filter(Boolean)

const sharedColumns = (fields: SharedFields) => ({
  name: fields.name ?? '',
  categoryId: fields.category_id ?? null,
  price: fields.price ?? 0,
  isDeposit: fields.is_deposit ?? false,
  deposit: fields.is_deposit ? (fields.deposit ?? 0) : 0,
  restrictions: [...new Set(fields.restrictions)],
  pickupAddress: fields.pickup_address ?? '',
  pickupHours: fields.pickup_hours ?? '',
})

const gearColumns = async (lookUp: FormLookups, fields: EquipmentFields) => ({
  description: fields.details ?? '',
  quantity: fields.quantity ?? 0,
  brandId: fields.brand ? (await lookUp.brand(fields.brand)).id : null,
  model: fields.model ?? '',
  condition: fields.condition ?? null,
  kit: (fields.kit ?? []).map(({ name, quantity }) => ({ name: name ?? '', quantity: quantity ?? 0 })),
  replacementValue: fields.replacement_value ?? 0,
})

const studioColumns = (fields: StudioFields) => ({
  description: fields.overview ?? '',
  quantity: 1,
  chargeEveryDay: fields.charge_every_day ?? false,
  ceilingHeight: fields.height ?? 0,
  floorSpace: fields.floor_space ?? 0,
  capacity: fields.space ?? 0,
  parking: fields.parking ?? '',
  houseRules: fields.house_rules ?? '',
  floorPlan: distinctLabels(fields.floor_plan),
  amenities: distinctLabels(fields.amenties),
  specialistFeatures: distinctLabels(fields.specialist),
  access: distinctLabels(fields.access),
  suburbOnly: fields.suburb_only ?? false,
})

/** Refuses a category or suburb that we do not have. */
export async function formToColumns(lookUp: FormLookups, form: ListingForm) {
  const shared = sharedColumns(form.fields)
  const category = shared.categoryId === null ? null : await lookUp.category(shared.categoryId, form.type)
  const place = await placeColumns(lookUp, form)
  const columns = {
    ...shared,
    ...place,
    ...(form.type === 'equipment' ? await gearColumns(lookUp, form.fields) : studioColumns(form.fields)),
  }
  const brand = form.type === 'equipment' ? form.fields.brand : null
  const borrowed = { brand, category: category?.title, parentCategory: category?.parentTitle }
  return { ...columns, ...searchColumns(columns, borrowed) }
}
