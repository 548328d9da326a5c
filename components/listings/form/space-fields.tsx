import { MIN_DESCRIPTION_LENGTH } from '@/lib/listings/field-checks'
import { CountInput, ParagraphsInput } from './bound-fields'
import { FeaturePicker } from './feature-picker'
import { MeasurementInput } from './measurement-input'

const AREAS = [
  'Shooting floor',
  'Make-up room',
  'Change rooms',
  'Client lounge',
  'Kitchen',
  'Mezzanine',
  'Garden',
]

export function SpaceFields() {
  return (
    <>
      <div className="grid grid-cols-2 gap-x-4 gap-y-6 sm:grid-cols-3">
        <MeasurementInput name="height" label="Ceiling height" unit="m" />
        <MeasurementInput name="floor_space" label="Floor space" unit="m²" />
        <CountInput name="space" label="Number of people" />
      </div>
      <ParagraphsInput
        name="overview"
        label="Overview"
        rows={4}
        hint={`The light, the look and the shoots it suits. At least ${MIN_DESCRIPTION_LENGTH} characters, without links or contact details.`}
      />
      <ParagraphsInput name="parking" label="Parking notes (optional)" rows={2} />
      <FeaturePicker name="floor_plan" label="Floor plan (optional)" suggestions={AREAS} />
      <ParagraphsInput name="house_rules" label="House rules (optional)" rows={2} />
    </>
  )
}
