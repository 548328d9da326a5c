import type { ComponentType } from 'react'
import type { Section } from '@/lib/listings/steps'
import { CategoryFields } from './category-fields'
import { DateFields } from './date-fields'
import { EquipmentFields } from './equipment-fields'
import { FeatureFields } from './feature-fields'
import { LocationFields } from './location-fields'
import { LostPhotosNotice } from './lost-photos-notice'
import { PhotoFields } from './photo-fields'
import { PriceFields } from './price-fields'
import { SpaceFields } from './space-fields'
import { TitleFields } from './title-fields'

const FIELDS: Record<Section, ComponentType> = {
  title: TitleFields,
  category: CategoryFields,
  equipment: EquipmentFields,
  space: SpaceFields,
  features: FeatureFields,
  price: PriceFields,
  photos: PhotoFields,
  location: LocationFields,
  dates: DateFields,
}

/** Needs only a `ListingFormContext` above it, so any frame can show it. */
export function SectionFields({ section }: { section: Section }) {
  const Fields = FIELDS[section]
  return (
    <div className="space-y-6">
      <LostPhotosNotice />
      <Fields />
    </div>
  )
}
