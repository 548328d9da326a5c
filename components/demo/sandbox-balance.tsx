'use client'

import { z } from 'zod'
import { Button } from '@/components/ui/button'
import { ErrorNotice } from '@/components/ui/error-notice'
import { NumberField } from '@/components/ui/fields/number-field'
import { SelectField } from '@/components/ui/fields/select-field'
import { Form } from '@/components/ui/form'
import { useSandboxBalance } from '@/hooks/demo/use-sandbox'
import { useSettings } from '@/hooks/ui/app-context'
import { useField, useForm } from '@/hooks/ui/use-form'
import type { SandboxBalance as Balance } from '@/lib/api/contracts/demo'
import { requiredChoice } from '@/lib/forms/rules'
import { PAYOUT_INTERVALS, type PayoutInterval } from '@/lib/payments/payout-rules'
import { formatCents, toCents } from '@/lib/pricing/money'
import { DemoSection } from './demo-section'

const INTERVAL_LABELS: Record<PayoutInterval, string> = {
  manual: 'Manual',
  daily: 'Every business day',
  weekly: 'Every Monday',
  monthly: 'Every month',
}

const INTERVALS = PAYOUT_INTERVALS.map((value) => ({ value, label: INTERVAL_LABELS[value] }))

const schema = z.object({ dollars: requiredChoice<number>() })

export function SandboxBalance({ initial }: { initial: Balance }) {
  const { currency } = useSettings()
  const { balance, change } = useSandboxBalance(initial)
  const form = useForm({ schema, defaultValues: { dollars: null } })
  const topUp = useField(form, 'dollars')

  return (
    <DemoSection
      id="balance"
      title="Stripe balance"
      description="The platform’s pretend balance. Empty it to see payouts and refunds wait for a top-up."
    >
      <dl aria-live="polite" className="grid grid-cols-2 gap-4">
        {Object.entries({ Available: balance.available, Pending: balance.pending }).map(([label, cents]) => (
          <div key={label}>
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="font-semibold">{formatCents(cents, currency)}</dd>
          </div>
        ))}
      </dl>
      <Form
        form={form}
        onSubmit={({ dollars }) =>
          change.mutate({ top_up: toCents(dollars) }, { onSuccess: () => form.clear() })
        }
        className="mt-5 space-y-3"
      >
        <NumberField label="Top-up, in dollars" required {...topUp} />
        <div className="grid grid-cols-2 gap-2">
          <Button type="submit" variant="secondary" size="sm" disabled={change.isPending}>
            Top up
          </Button>
          <Button
            variant="secondary"
            size="sm"
            disabled={change.isPending || balance.available <= 0}
            onClick={() => change.mutate({ pay_out: balance.available })}
          >
            Pay it all out
          </Button>
        </div>
      </Form>
      <SelectField
        className="mt-5"
        label="Payout schedule"
        hint="Any schedule but Manual drains the balance, so it closes checkout."
        options={INTERVALS}
        value={balance.payout_interval}
        onChange={({ target }) => change.mutate({ payout_interval: PAYOUT_INTERVALS[target.selectedIndex] })}
      />
      <ErrorNotice error={change.error} className="mt-4" />
    </DemoSection>
  )
}
