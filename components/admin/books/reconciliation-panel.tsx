'use client'

import { z } from 'zod'
import { Button } from '@/components/ui/button'
import { Form } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { Panel } from '@/components/ui/panel'
import { Skeleton } from '@/components/ui/skeleton'
import { useReconciliation } from '@/hooks/admin/books/use-reconciliation'
import { useField, useForm } from '@/hooks/ui/use-form'
import { messageOf } from '@/lib/api/api-error'
import type { Day, DayRange } from '@/lib/calendar/day'
import { requiredText } from '@/lib/forms/rules'
import type { Currency } from '@/lib/pricing/money'
import { DaysChoice, usualPeriod } from './days-choice'
import { ReconciliationResult } from './reconciliation-result'

const schema = z.object({ days: z.object({ start: requiredText(), end: requiredText() }) })

export function ReconciliationPanel({ today, currency }: { today: Day; currency: Currency }) {
  const form = useForm({ schema, defaultValues: { days: usualPeriod(today).days } })
  const days = useField(form, 'days')
  const check = useReconciliation()

  function choose(chosen: DayRange) {
    days.onChange(chosen)
    if (!check.isPending) check.reset()
  }

  return (
    <Panel
      title="Reconciliation"
      description="Compares every payment, refund, payout and card dispute in our books with the payment provider’s own records. It changes neither."
    >
      <Form
        form={form}
        onSubmit={(checked) => check.mutate(checked.days)}
        className="flex flex-wrap items-end gap-3"
      >
        <DaysChoice today={today} value={days.value} onChange={choose} />
        <Button type="submit" loading={check.isPending} className="h-12 max-sm:w-full">
          Check the books
        </Button>
      </Form>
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
