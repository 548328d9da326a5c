import { TwoMonths } from '@/components/ui/calendar/two-months'
import { Skeleton } from '@/components/ui/skeleton'
import { useReturnCalendar } from '@/hooks/orders/use-date-change'
import type { Order } from '@/lib/api/contracts/orders'
import { wireRange, type Day } from '@/lib/calendar/day'
import { canChoose } from '@/lib/calendar/day-status'

interface ReturnCalendarProps {
  order: Order
  value: Day | null
  onChange: (day: Day | null) => void
}

/** The pickup day is fixed, so one press chooses the whole span. Null stands for the present return day. */
export function ReturnCalendar({ order, value, onChange }: ReturnCalendarProps) {
  const { rules, isLoading } = useReturnCalendar(order)
  const { start, end } = wireRange(order)
  if (isLoading) return <Skeleton className="h-80" />
  return (
    <TwoMonths
      rules={rules}
      openAt={value ?? end}
      isSelected={(day) => start <= day && day <= (value ?? end)}
      onPick={(day) => canChoose(day, rules) && onChange(day === end ? null : day)}
    />
  )
}
