import { Button } from '@/components/ui/button'
import { DaysCalendar } from '@/components/ui/calendar/days-calendar'
import { Card } from '@/components/ui/card'
import { Switch } from '@/components/ui/fields/switch'
import { useListingField, useListingForm } from '@/hooks/listings/wizard/use-listing-form'
import { fromWireDay, toWireDay } from '@/lib/calendar/day'
import { RESTRICTION } from '@/lib/calendar/day-status'

const RESTRICTION_LABELS = [
  { code: RESTRICTION.noSameDay, equipment: 'No same-day pickup', location: 'No same-day bookings' },
  {
    code: RESTRICTION.noWeekends,
    equipment: 'No pickup or return on weekends',
    location: 'No bookings that start or end on a weekend',
  },
]

function RestrictionSwitches() {
  const { type } = useListingForm()
  const { value, onChange } = useListingField('restrictions')
  const chosen = value ?? []

  return (
    <div>
      {RESTRICTION_LABELS.map(({ code, ...labels }) => (
        <Switch
          key={code}
          label={labels[type]}
          checked={chosen.includes(code)}
          onChange={({ target }) =>
            onChange(target.checked ? [...chosen, code] : chosen.filter((other) => other !== code))
          }
        />
      ))}
    </div>
  )
}

export function DateFields() {
  const { today } = useListingForm()
  const { value, onChange } = useListingField('blocked_days')
  const days = (value ?? []).map(fromWireDay).filter((day) => day >= today)

  return (
    <>
      <Card>
        <DaysCalendar
          rules={{ today, blocked: new Set(), restrictions: [] }}
          value={days}
          onChange={(chosen) => onChange(chosen.map(toWireDay))}
        />
        <div className="mt-2 flex min-h-touch items-center justify-between border-t pt-3 text-sm">
          <p role="status" className="font-medium">
            {days.length || 'No'} {days.length === 1 ? 'day' : 'days'} blocked
          </p>
          <Button variant="ghost" size="sm" disabled={days.length === 0} onClick={() => onChange([])}>
            Clear dates
          </Button>
        </div>
      </Card>
      <RestrictionSwitches />
    </>
  )
}
