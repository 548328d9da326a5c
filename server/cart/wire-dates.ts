import { fromWireDay, type DayRange } from '@/lib/calendar/day'

export interface WireDates {
  start_date: string
  end_date: string
}

export const rangeOf = (dates: WireDates): DayRange => ({
  start: fromWireDay(dates.start_date),
  end: fromWireDay(dates.end_date),
})
