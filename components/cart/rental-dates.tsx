import clsx from 'clsx'
import { Icon } from '@/components/ui/icon'
import { wireRange, type WireDates } from '@/lib/calendar/day'
import { formatDayRange } from '@/lib/calendar/format-day'

interface RentalDatesProps {
  rental: WireDates
  className?: string
}

export function RentalDates({ rental, className }: RentalDatesProps) {
  return (
    <p className={clsx('flex items-start gap-2 text-sm', className)}>
      <Icon name="calendar-03" className="text-muted" />
      <span className="text-balance">{formatDayRange(wireRange(rental))}</span>
    </p>
  )
}
