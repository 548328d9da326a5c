'use client'

import { FormDialog } from '@/components/orders/form-dialog'
import { Button } from '@/components/ui/button'
import { useOperatorAction } from '@/hooks/admin/use-operator-action'
import { useApi } from '@/hooks/app-context'
import type { MoneyCase } from '@/lib/api/contracts/payouts'

const WORDING = {
  move: {
    retry: 'Retry',
    close: 'Mark as paid',
    question: 'Have you paid this another way?',
    consequence: 'It is recorded as paid, and the marketplace will never send it. This cannot be undone.',
  },
  cardDispute: {
    retry: 'Check with Stripe',
    close: 'Close the case',
    question: 'Close this card dispute?',
    consequence: 'The order’s refunds and payouts stop waiting. The bank’s decision stands.',
  },
}

interface MoneyActionsProps {
  caseId: string
  isCardDispute: boolean
  actions: MoneyCase['actions']
}

export function MoneyActions({ caseId, isCardDispute, actions }: MoneyActionsProps) {
  const api = useApi()
  const words = WORDING[isCardDispute ? 'cardDispute' : 'move']
  const request = { params: { caseId } }
  const retrying = useOperatorAction(
    () => api('POST /api/admin/money-cases/{caseId}/retry', request),
    'Stripe has been asked. The case stays in the queue, or comes back, if it is not settled.',
  )
  const closing = useOperatorAction(
    () => api('POST /api/admin/money-cases/{caseId}/close', request),
    'The case is closed.',
  )

  return (
    <>
      {actions.includes('retry') && (
        <Button
          variant="secondary"
          size="sm"
          icon="refresh"
          loading={retrying.dialog.isPending}
          onClick={() => retrying.send()}
        >
          {words.retry}
        </Button>
      )}
      {actions.includes('close') && (
        <Button variant="secondary" size="sm" onClick={closing.open}>
          {words.close}
        </Button>
      )}
      <FormDialog
        {...closing.dialog}
        destructive
        title={words.question}
        description={words.consequence}
        submitLabel={words.close}
        onSubmit={() => closing.send()}
      />
    </>
  )
}
