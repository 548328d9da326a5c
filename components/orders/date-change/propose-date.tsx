import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { ErrorNotice } from '@/components/ui/error-notice'
import { WordsField } from '@/components/ui/fields/words-field'
import { FormDialog } from '@/components/ui/form-dialog'
import { Skeleton } from '@/components/ui/skeleton'
import { useDateChangeQuote, useProposeDate } from '@/hooks/orders/use-date-change'
import { useMessageForm } from '@/hooks/orders/use-message-form'
import type { Order } from '@/lib/api/contracts/orders'
import { fromWireDay, type Day } from '@/lib/calendar/day'
import { HOUR_MS } from '@/lib/calendar/durations'
import { formatDay } from '@/lib/calendar/format-day'
import { DATE_CHANGE_LIFETIME_MS } from '@/lib/orders/date-changes'
import { otherParty } from '@/lib/orders/wording'
import { PriceDifference } from './price-difference'
import { ReturnCalendar } from './return-calendar'

/** On a phone the price is below the calendar, and it must be seen before it is proposed. */
const showPrice = (element: HTMLElement | null) => {
  element?.scrollIntoView({ block: 'nearest', behavior: 'smooth' })
}

/** While the calendar loads, the first control is the message, which on a phone is out of sight and raises the keyboard. */
const takeFocus = (element: HTMLElement | null) => element?.focus()

export function ProposeDate({ order }: { order: Order }) {
  const [isOpen, setOpen] = useState(false)
  const [day, setDay] = useState<Day | null>(null)
  const { form, message } = useMessageForm(`${order.order_id}:date-change`)
  const { data: quote, error: refusal } = useDateChangeQuote(order.order_id, isOpen ? day : null)
  const proposal = useProposeDate(order.order_id)
  const other = otherParty(order).name

  function choose(chosen: Day | null) {
    setDay(chosen)
    if (proposal.isError) proposal.reset()
  }

  function finish() {
    setOpen(false)
    setDay(null)
    form.clear()
  }

  return (
    <>
      {order.can_change_dates && (
        <Button variant="secondary" icon="calendar-03" onClick={() => setOpen(true)}>
          Change return date
        </Button>
      )}
      <FormDialog
        open={isOpen}
        onClose={() => setOpen(false)}
        size="calendar"
        title="Change the return date"
        description={`The last day is ${formatDay(fromWireDay(order.end_date))}. ${other} has up to ${DATE_CHANGE_LIFETIME_MS / HOUR_MS} hours to agree to another.`}
        submitLabel="Propose date"
        form={form}
        onSubmit={(words) =>
          quote && proposal.mutate({ end_date: quote.end_date, ...words }, { onSuccess: finish })
        }
        disabled={!quote || refusal !== null}
        isPending={proposal.isPending}
        error={proposal.error}
      >
        <div ref={takeFocus} role="group" aria-label="Return date" tabIndex={-1} className="outline-none">
          <ReturnCalendar order={order} value={day} onChange={choose} />
        </div>
        <div className="grid gap-6 md:grid-cols-2">
          <div aria-live="polite">
            <h3 className="mb-2 text-sm font-semibold">
              {day ? `Return on ${formatDay(day)}` : 'Choose a day to see its price'}
            </h3>
            <div key={day} ref={day ? showPrice : undefined} className={day ? 'min-h-36' : 'md:min-h-36'}>
              {refusal ? (
                <ErrorNotice error={refusal} />
              ) : quote ? (
                <PriceDifference order={order} quote={quote} />
              ) : day ? (
                <Skeleton className="h-36" />
              ) : (
                <p className="text-sm text-muted">
                  The whole rental is priced again at the rates that you both agreed to.
                </p>
              )}
            </div>
          </div>
          <WordsField label={`Message to ${other} (optional)`} {...message} />
        </div>
      </FormDialog>
    </>
  )
}
