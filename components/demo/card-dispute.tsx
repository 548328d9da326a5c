'use client'

import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { NumberField } from '@/components/ui/fields/number-field'
import { SelectField } from '@/components/ui/fields/select-field'
import { TextField } from '@/components/ui/fields/text-field'
import { Notice } from '@/components/ui/notice'
import { useCardDispute } from '@/hooks/demo/use-sandbox'
import { ApiError, messageOf } from '@/lib/api/api-error'
import type { DisputeStep } from '@/lib/api/contracts/demo'
import { toCents } from '@/lib/pricing/money'
import { DemoSection } from './demo-section'

const STEPS: { value: DisputeStep['step']; label: string }[] = [
  { value: 'inquiry', label: 'Opens an inquiry' },
  { value: 'chargeback', label: 'Makes a chargeback' },
  { value: 'lost', label: 'Decides for the renter' },
  { value: 'won', label: 'Decides for the platform' },
]

export function CardDispute() {
  const { mutate, error, isPending, isSuccess } = useCardDispute()
  const [orderId, setOrderId] = useState('')
  const [step, setStep] = useState<DisputeStep['step']>('inquiry')
  const [dollars, setDollars] = useState<number | null>(null)
  const isOpening = step === 'inquiry' || step === 'chargeback'
  const isMalformed = error instanceof ApiError && 'order_id' in error.errors

  return (
    <DemoSection
      id="card-dispute"
      title="Card dispute"
      description="Be the renter’s bank, for an order that has been charged."
    >
      <form
        className="space-y-3"
        onSubmit={(event) => {
          event.preventDefault()
          const amount = isOpening && dollars ? toCents(dollars) : undefined
          mutate({ order_id: orderId.trim(), step, amount }, { onSuccess: () => setDollars(null) })
        }}
      >
        <TextField
          label="Disputed order’s id"
          required
          autoComplete="off"
          spellCheck={false}
          value={orderId}
          error={isMalformed ? 'That is not an order id' : undefined}
          onChange={({ target }) => setOrderId(target.value)}
        />
        <SelectField
          label="The bank"
          options={STEPS}
          value={step}
          onChange={({ target }) => setStep(STEPS[target.selectedIndex]?.value ?? step)}
        />
        {isOpening && (
          <NumberField
            label="Disputed dollars"
            hint="Leave it empty for the whole charge."
            value={dollars}
            onChange={setDollars}
          />
        )}
        <Button type="submit" variant="secondary" fullWidth loading={isPending}>
          Act as the bank
        </Button>
        {isSuccess && <Notice tone="success">Done. The marketplace hears of it in a moment.</Notice>}
        {error && !isMalformed && <Notice tone="error">{messageOf(error)}</Notice>}
      </form>
    </DemoSection>
  )
}
