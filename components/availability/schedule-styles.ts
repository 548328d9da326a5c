import type { ScheduledBooking } from '@/lib/availability/schedule'

export const SCHEDULE_STYLES = {
  Booked: 'bg-accent text-white',
  Requested: 'border border-dashed border-warning bg-warning-soft text-warning',
  'Needs attention': 'bg-danger text-white',
  Blocked: 'bg-[repeating-linear-gradient(135deg,theme(colors.line.DEFAULT)_0_2px,transparent_2px_7px)]',
  Away: 'bg-info-soft',
}

export function bookingStyle({ status, is_clash, is_overdue }: ScheduledBooking) {
  if (is_clash || is_overdue) return SCHEDULE_STYLES['Needs attention']
  return status === 'Pending' ? SCHEDULE_STYLES.Requested : SCHEDULE_STYLES.Booked
}
