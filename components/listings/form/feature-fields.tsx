import { FeaturePicker } from './feature-picker'

const AMENITIES = ['Wi-Fi', 'Air conditioning', 'Kitchenette', 'Bathroom', 'Make-up mirror', 'Clothes racks']
const SPECIALIST = [
  'Cyclorama',
  'Natural light',
  'Blackout',
  'Green screen',
  'Paper backdrops',
  'Soundproofing',
  'Three-phase power',
]
const ACCESS = ['Ground floor', 'Step-free entry', 'Goods lift', 'Roller door', 'Drive-in access']

export function FeatureFields() {
  return (
    <div className="space-y-8">
      <FeaturePicker name="amenties" label="Amenities" suggestions={AMENITIES} />
      <FeaturePicker name="specialist" label="Specialist features" suggestions={SPECIALIST} />
      <FeaturePicker name="access" label="Access" suggestions={ACCESS} />
    </div>
  )
}
