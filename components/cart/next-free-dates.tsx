import { Button } from '@/components/ui/button'
import { DATE_CHANGE_FAILED, useChangeDates } from '@/hooks/cart/use-cart-changes'
import { useShowAlert } from '@/hooks/ui/app-context'
import { messageOf } from '@/lib/api/api-error'
import type { CartGroup } from '@/lib/api/contracts/cart'
import { wireRange, type WireDates } from '@/lib/calendar/day'
import { formatDayRange } from '@/lib/calendar/format-day'

export function NextFreeDates({ group, dates }: { group: CartGroup; dates: WireDates }) {
  const change = useChangeDates(group)
  const showAlert = useShowAlert()
  const range = wireRange(dates)

  function move() {
    change.mutate(range, {
      onError: (error) => showAlert({ type: 'error', title: DATE_CHANGE_FAILED, text: messageOf(error) }),
    })
  }

  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 text-ink-soft">
      <p>
        {group.listings.length > 1 ? 'Everything here is next free' : 'Next free'}{' '}
        <strong className="inline-block font-semibold text-ink">{formatDayRange(range)}</strong>
      </p>
      <Button variant="secondary" size="sm" icon="calendar-03" loading={change.isPending} onClick={move}>
        Use these dates
      </Button>
    </div>
  )
}
