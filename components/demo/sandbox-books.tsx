'use client'

import { z } from 'zod'
import { Button } from '@/components/ui/button'
import { TextField } from '@/components/ui/fields/text-field'
import { Form } from '@/components/ui/form'
import { useSandboxBooks } from '@/hooks/demo/use-sandbox'
import { useSettings } from '@/hooks/ui/app-context'
import { useForm } from '@/hooks/ui/use-form'
import { formatCents } from '@/lib/pricing/money'
import { DemoSection } from './demo-section'
import { orderIdText } from './order-id'

const COLUMNS = [
  ['held', 'Held'],
  ['captured', 'Captured'],
  ['refunded', 'Refunded'],
  ['transferred', 'Transferred'],
] as const

const schema = z.object({ order_id: orderIdText })

export function SandboxBooks() {
  const { currency } = useSettings()
  const { mutate, data: books, error, isPending } = useSandboxBooks()
  const form = useForm({ schema, defaultValues: { order_id: '' } })

  return (
    <DemoSection id="books" title="Sandbox books" description="Where an order’s pretend money is now.">
      <Form form={form} onSubmit={({ order_id }) => mutate(order_id)} error={error} className="space-y-3">
        <TextField
          label="Order id"
          hint="The last part of the checkout page’s address."
          required
          autoComplete="off"
          spellCheck={false}
          {...form.field('order_id')}
        />
        <Button type="submit" variant="secondary" fullWidth loading={isPending}>
          Show the books
        </Button>
      </Form>
      <div aria-live="polite">
        {books && (
          <dl className="mt-5 grid grid-cols-2 gap-4">
            {COLUMNS.map(([column, label]) => (
              <div key={column}>
                <dt className="text-xs text-muted">{label}</dt>
                <dd className="font-semibold">{formatCents(books[column], currency)}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
    </DemoSection>
  )
}
