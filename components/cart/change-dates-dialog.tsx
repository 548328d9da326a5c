import { useState } from 'react'
import { RangeCalendar } from '@/components/ui/calendar/range-calendar'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { Notice } from '@/components/ui/notice'
import { Skeleton } from '@/components/ui/skeleton'
import { DATE_CHANGE_FAILED, useChangeDates } from '@/hooks/cart/use-cart-changes'
import { useGroupCalendar } from '@/hooks/cart/use-group-calendar'
import { messageOf } from '@/lib/api/api-error'
import type { CartGroup } from '@/lib/api/contracts/cart'
import { wireRange } from '@/lib/calendar/day'
import { formatDay, formatDayRange } from '@/lib/calendar/format-day'
import type { RangeSelection } from '@/lib/calendar/selection'

export function ChangeDatesDialog({ group, onClose }: { group: CartGroup; onClose: () => void }) {
  const current = wireRange(group)
  const [selection, setSelection] = useState<RangeSelection>(current)
  const { rules, isLoading, isIncomplete } = useGroupCalendar(group)
  const change = useChangeDates(group)
  const range = { start: selection.start, end: selection.end ?? selection.start }

  function select(next: RangeSelection) {
    setSelection(next)
    if (change.isError) change.reset()
  }

  function save() {
    // Saving the same dates would only give up a running hold.
    if (range.start === current.start && range.end === current.end) onClose()
    else change.mutate(range, { onSuccess: onClose })
  }

  return (
    <ConfirmDialog
      open
      onClose={onClose}
      loading={change.isPending}
      size="calendar"
      title="Change dates"
      description={
        <span aria-live="polite">
          {selection.end ? formatDayRange(range) : `From ${formatDay(range.start)}. Now choose the last day.`}
        </span>
      }
      confirmLabel="Save"
      onConfirm={save}
    >
      <div className="space-y-4">
        {change.isError && (
          <Notice tone="error" title={DATE_CHANGE_FAILED}>
            {messageOf(change.error, '')}
          </Notice>
        )}
        {isIncomplete && (
          <Notice tone="warning">
            We could not load every booked day. Your dates are checked when you save.
          </Notice>
        )}
        {isLoading ? (
          <Skeleton className="h-90" />
        ) : (
          <RangeCalendar rules={rules} value={selection} onChange={select} />
        )}
      </div>
    </ConfirmDialog>
  )
}
