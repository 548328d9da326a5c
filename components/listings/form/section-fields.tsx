import type { ComponentType } from 'react'
import { useListingForm } from '@/hooks/listings/wizard/use-listing-form'
import { FIELDS, isPlain, namesInSection, type FieldName, type PlainName } from '@/lib/listings/declarations'
import type { PlainKind } from '@/lib/listings/declarations/declaration'
import type { Section } from '@/lib/listings/steps'
import {
  CountInput,
  DollarsInput,
  LineInput,
  ParagraphsInput,
  SwitchInput,
  type BoundProps,
} from './bound-fields'
import { CategoryFields } from './category-fields'
import { DateFields } from './date-fields'
import { EquipmentFields } from './equipment-fields'
import { FeaturePicker } from './feature-picker'
import { LocationFields } from './location-fields'
import { LostPhotosNotice } from './lost-photos-notice'
import { MeasurementInput } from './measurement-input'
import { PhotoFields } from './photo-fields'
import { PriceFields } from './price-fields'
import { SpaceFields } from './space-fields'
import { TitleFields } from './title-fields'

/** What is laid out by hand, with the plain fields among it. A section's other plain fields follow that. */
const LAYOUTS: Record<Section, { Layout?: ComponentType; draws?: FieldName[] }> = {
  title: { Layout: TitleFields, draws: ['name'] },
  category: { Layout: CategoryFields },
  equipment: { Layout: EquipmentFields, draws: ['brand', 'model', 'quantity'] },
  space: { Layout: SpaceFields, draws: ['height', 'floor_space', 'space'] },
  features: {},
  price: { Layout: PriceFields, draws: ['price', 'charge_every_day', 'is_deposit', 'deposit'] },
  photos: { Layout: PhotoFields },
  location: { Layout: LocationFields, draws: ['suburb_only', 'pickup_address', 'pickup_hours'] },
  dates: { Layout: DateFields },
}

const INPUTS: { [Of in PlainKind]: ComponentType<BoundProps<Of>> } = {
  line: LineInput,
  paragraphs: ParagraphsInput,
  count: CountInput,
  dollars: DollarsInput,
  measure: MeasurementInput,
  flag: SwitchInput,
  labels: FeaturePicker,
}

/** Needs only a `ListingFormContext` above it, so any frame can show it. */
export function SectionFields({ section }: { section: Section }) {
  const { Layout, draws = [] } = LAYOUTS[section]
  const names = namesInSection(useListingForm().type, section).filter((name) => !draws.includes(name))
  return (
    <div className={section === 'features' ? 'space-y-8' : 'space-y-6'}>
      <LostPhotosNotice />
      {Layout && <Layout />}
      {names.filter(isPlain).map((name) => {
        const Input = INPUTS[FIELDS[name].kind] as ComponentType<{ name: PlainName }>
        return <Input key={name} name={name} />
      })}
    </div>
  )
}
