import { PointMap } from '@/components/places/map/point-map'
import { labelStyle } from '@/components/ui/fields/field'
import { useListingField } from '@/hooks/listings/wizard/use-listing-form'

const STREET_ZOOM = 15

/** Shown only for a studio whose owner is willing to say where it is. */
export function PinField() {
  const { value: location, onChange } = useListingField('location')
  const isSuburbOnly = useListingField('suburb_only').value
  if (!location || isSuburbOnly) return null
  const { lat, long } = location.coords

  return (
    <fieldset className="min-w-0">
      <legend className={labelStyle()}>Where is the entrance?</legend>
      <PointMap
        key={`${location.suburb} ${location.post_code}`}
        label="Map"
        centre={location.coords}
        zoom={STREET_ZOOM}
        className="h-80"
        point={location.coords}
        onMove={(coords) => onChange({ ...location, coords })}
      />
      <p className="mt-2 text-sm text-muted">
        Drag the pin or tap the map. The arrow keys move it too, further with Shift.{' '}
        <span aria-live="polite" className="tabular-nums">
          The pin is public, at {lat.toFixed(4)}, {long.toFixed(4)}.
        </span>
      </p>
    </fieldset>
  )
}
