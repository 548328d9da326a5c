'use client'

import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { TextField } from '@/components/ui/fields/text-field'
import { useSandboxBooks } from '@/hooks/demo/use-sandbox'
import { useSettings } from '@/hooks/ui/app-context'
import { ApiError, messageOf } from '@/lib/api/api-error'
import { formatCents } from '@/lib/pricing/money'
import { DemoSection } from './demo-section'

const COLUMNS = [
  ['held', 'Held'],
  ['captured', 'Captured'],
  ['refunded', 'Refunded'],
  ['transferred', 'Transferred'],
] as const

export function SandboxBooks() {
  const { currency } = useSettings()
  const { mutate, data: books, error, isPending } = useSandboxBooks()
  const [orderId, setOrderId] = useState('')
  const isMalformed = error instanceof ApiError && 'order_id' in error.errors

  return (
    <DemoSection id="books" title="Sandbox books" description="Where an order’s pretend money is now.">
      <form
        className="space-y-3"
        onSubmit={(event) => {
          event.preventDefault()
          mutate(orderId.trim())
        }}
      >
        <TextField
          label="Order id"
          hint="The last part of the checkout page’s address."
          required
          autoComplete="off"
          spellCheck={false}
          value={orderId}
          error={error && (isMalformed ? 'That is not an order id' : messageOf(error))}
          onChange={({ target }) => setOrderId(target.value)}
        />
        <Button type="submit" variant="secondary" fullWidth loading={isPending}>
          Show the books
        </Button>
      </form>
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
