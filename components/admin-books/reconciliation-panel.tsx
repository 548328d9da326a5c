'use client'

import { useState, type SubmitEvent } from 'react'
import { Panel } from '@/components/charts/panel'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { Skeleton } from '@/components/ui/skeleton'
import { TextField } from '@/components/ui/text-field'
import { useReconciliation } from '@/hooks/admin-books/use-reconciliation'
import { messageOf } from '@/lib/api/api-error'
import { addDays, type Day } from '@/lib/calendar/day'
import type { Currency } from '@/lib/money'
import { ReconciliationResult } from './reconciliation-result'

const DAYS_AT_FIRST = 30

export function ReconciliationPanel({ today, currency }: { today: Day; currency: Currency }) {
  const [days, setDays] = useState({ start: addDays(today, 1 - DAYS_AT_FIRST), end: today })
  const check = useReconciliation()

  function submit(event: SubmitEvent) {
    event.preventDefault()
    check.mutate(days)
  }

  const dayField = (end: keyof typeof days, label: string) => (
    <TextField
      type="date"
      required
      label={label}
      className="min-w-0 flex-1 basis-44 sm:max-w-52"
      value={days[end]}
      onChange={({ target }) => {
        setDays({ ...days, [end]: target.value })
        if (!check.isPending) check.reset()
      }}
    />
  )

  return (
    <Panel
      title="Reconciliation"
      description="Compares every payment, refund, payout and card dispute in our books with the payment provider’s own records. It changes neither."
    >
      <form onSubmit={submit} className="flex flex-wrap items-end gap-3">
        {dayField('start', 'From')}
        {dayField('end', 'To')}
        <Button type="submit" loading={check.isPending} className="h-12 max-sm:w-full">
          Check the books
        </Button>
      </form>
      {check.isPending && <Skeleton className="h-48" />}
      {check.error && (
        <Notice tone="error">
          {messageOf(check.error, 'The payment provider could not be read. Try again in a moment.')}
        </Notice>
      )}
      {check.data && <ReconciliationResult result={check.data} currency={currency} />}
    </Panel>
  )
}
