'use client'

import { z } from 'zod'
import { Button } from '@/components/ui/button'
import { NumberField } from '@/components/ui/fields/number-field'
import { SelectField } from '@/components/ui/fields/select-field'
import { TextField } from '@/components/ui/fields/text-field'
import { Form } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { useCardDispute } from '@/hooks/demo/use-sandbox'
import { useField, useForm } from '@/hooks/ui/use-form'
import type { DisputeStep } from '@/lib/api/contracts/demo'
import { toCents } from '@/lib/pricing/money'
import { DemoSection } from './demo-section'
import { orderIdText } from './order-id'

const STEPS: { value: DisputeStep['step']; label: string }[] = [
  { value: 'inquiry', label: 'Opens an inquiry' },
  { value: 'chargeback', label: 'Makes a chargeback' },
  { value: 'lost', label: 'Decides for the renter' },
  { value: 'won', label: 'Decides for the platform' },
]

const schema = z.object({
  order_id: orderIdText,
  step: z.custom<DisputeStep['step']>(),
  amount: z.number().nullable(),
})

export function CardDispute() {
  const { mutate, error, isPending, isSuccess } = useCardDispute()
  const form = useForm({ schema, defaultValues: { order_id: '', step: 'inquiry', amount: null } })
  const step = useField(form, 'step')
  const dollars = useField(form, 'amount')
  const isOpening = step.value === 'inquiry' || step.value === 'chargeback'

  const send = ({ amount, ...dispute }: z.output<typeof schema>) =>
    mutate(
      { ...dispute, amount: isOpening && amount ? toCents(amount) : undefined },
      { onSuccess: () => dollars.onChange(null) },
    )

  return (
    <DemoSection
      id="card-dispute"
      title="Card dispute"
      description="Be the renter’s bank, for an order that has been charged."
    >
      <Form form={form} onSubmit={send} error={error} className="space-y-3">
        <TextField
          label="Disputed order’s id"
          required
          autoComplete="off"
          spellCheck={false}
          {...form.field('order_id')}
        />
        <SelectField label="The bank" options={STEPS} {...step} />
        {isOpening && (
          <NumberField label="Disputed dollars" hint="Leave it empty for the whole charge." {...dollars} />
        )}
        <Button type="submit" variant="secondary" fullWidth loading={isPending}>
          Act as the bank
        </Button>
        {isSuccess && <Notice tone="success">Done. The marketplace hears of it in a moment.</Notice>}
      </Form>
    </DemoSection>
  )
}
