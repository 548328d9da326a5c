import { CountInput } from './bound-fields'
import { MeasurementInput } from './measurement-input'

export function SpaceFields() {
  return (
    <div className="grid grid-cols-2 gap-x-4 gap-y-6 sm:grid-cols-3">
      <MeasurementInput name="height" />
      <MeasurementInput name="floor_space" />
      <CountInput name="space" />
    </div>
  )
}
