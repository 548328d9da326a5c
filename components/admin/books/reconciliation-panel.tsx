'use client'

import { useState, type SubmitEvent } from 'react'
import { Button } from '@/components/ui/button'
import { Panel } from '@/components/ui/charts/panel'
import { Notice } from '@/components/ui/notice'
import { Skeleton } from '@/components/ui/skeleton'
import { useReconciliation } from '@/hooks/admin/books/use-reconciliation'
import { messageOf } from '@/lib/api/api-error'
import type { Day, DayRange } from '@/lib/calendar/day'
import type { Currency } from '@/lib/pricing/money'
import { DaysChoice, usualPeriod } from './days-choice'
import { ReconciliationResult } from './reconciliation-result'

export function ReconciliationPanel({ today, currency }: { today: Day; currency: Currency }) {
  const [days, setDays] = useState(usualPeriod(today).days)
  const check = useReconciliation()

  function submit(event: SubmitEvent) {
    event.preventDefault()
    check.mutate(days)
  }

  function choose(chosen: DayRange) {
    setDays(chosen)
    if (!check.isPending) check.reset()
  }

  return (
    <Panel
      title="Reconciliation"
      description="Compares every payment, refund, payout and card dispute in our books with the payment provider’s own records. It changes neither."
    >
      <form onSubmit={submit} className="flex flex-wrap items-end gap-3">
        <DaysChoice today={today} value={days} onChange={choose} />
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
