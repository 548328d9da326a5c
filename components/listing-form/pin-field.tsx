import dynamic from 'next/dynamic'
import { labelStyle } from '@/components/ui/field'
import { Skeleton } from '@/components/ui/skeleton'
import { useListingField } from '@/hooks/wizard/use-listing-form'

const PinMap = dynamic(async () => (await import('./pin-map')).PinMap, {
  ssr: false,
  loading: () => <Skeleton className="h-80" />,
})

/** Shown only for a studio whose owner is willing to say where it is. */
export function PinField() {
  const { value: location, onChange } = useListingField('location')
  const isSuburbOnly = useListingField('suburb_only').value
  if (!location || isSuburbOnly) return null
  const { lat, long } = location.coords

  return (
    <fieldset className="min-w-0">
      <legend className={labelStyle()}>Where is the entrance?</legend>
      <PinMap
        key={`${location.suburb} ${location.post_code}`}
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
