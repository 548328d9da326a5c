import { Card } from '@/components/ui/card'
import { SelectField } from '@/components/ui/fields/select-field'
import { TextArea } from '@/components/ui/fields/text-area'
import { Notice } from '@/components/ui/notice'
import type { Preferences } from '@/hooks/checkout/use-preferences'
import { useField } from '@/hooks/ui/use-form'
import type { CartGroup } from '@/lib/api/contracts/cart'
import { wireRange } from '@/lib/calendar/day'
import { formatWithoutYear } from '@/lib/calendar/format-day'
import { formatTimeOfDay } from '@/lib/calendar/time-of-day'
import { LIMITS } from '@/lib/site/limits'

const FIRST_HOUR = 5
const LAST_HOUR = 22

const HALF_HOURS = Array.from({ length: LAST_HOUR - FIRST_HOUR + 1 }, (_, index) => FIRST_HOUR + index)
  .map((hour) => String(hour).padStart(2, '0'))
  .flatMap((hour) => [`${hour}:00`, `${hour}:30`])

/** A time set through the API need not be on the half hour. */
const optionsWith = (chosen: string | null) =>
  [...new Set(chosen ? [...HALF_HOURS, chosen] : HALF_HOURS)]
    .toSorted()
    .map((value) => ({ value, label: formatTimeOfDay(value) }))

interface PreferencesCardProps {
  group: CartGroup
  preferences: Preferences
  disabled: boolean
}

export function PreferencesCard({ group, preferences, disabled }: PreferencesCardProps) {
  const { form, problem, save } = preferences
  const pickupTime = useField(form, 'pickup_time')
  const returnTime = useField(form, 'return_time')
  const note = useField(form, 'note')
  const { start, end } = wireRange(group)
  const isStudio = group.listings.every(({ type }) => type === 'location')
  const times = [
    { field: pickupTime, label: isStudio ? 'check-in' : 'pickup', day: start },
    { field: returnTime, label: isStudio ? 'check-out' : 'return', day: end },
  ]

  return (
    <Card as="section" aria-labelledby="preferences-heading" className="space-y-5">
      <div>
        <h2 id="preferences-heading" className="text-subheading">
          {isStudio ? 'Check-in and check-out' : 'Pickup and return'}
        </h2>
        <p className="mt-1 text-sm text-muted">
          Optional. {group.lessor.name} sees these with your request. Times are local to the listing.
        </p>
      </div>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        {times.map(({ field, label, day }) => (
          <SelectField
            key={field.name}
            label={`Preferred ${label} time`}
            hint={`On ${formatWithoutYear(day)}`}
            placeholder="Any time"
            options={optionsWith(field.value)}
            value={field.value ?? ''}
            disabled={disabled}
            onChange={({ target }) => {
              field.onChange(target.value || null)
              void save()
            }}
          />
        ))}
      </div>
      <TextArea
        label="Note to the owner"
        rows={3}
        placeholder="What are you shooting, and is there anything they should know?"
        maxLength={LIMITS.checkoutNoteLength}
        value={note.value ?? ''}
        disabled={disabled}
        onChange={note.onChange}
        onBlur={() => void save()}
      />
      {problem && <Notice tone="error">{problem}</Notice>}
    </Card>
  )
}
