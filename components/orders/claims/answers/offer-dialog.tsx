import { useState } from 'react'
import { FormDialog } from '@/components/ui/form-dialog'
import { useAnswerClaim } from '@/hooks/orders/use-claims'
import { useKeptState } from '@/hooks/ui/use-kept-state'
import { readClaimAmount } from '@/lib/orders/claim-amount'
import { CLAIM_SOURCES } from '@/lib/orders/claims'
import { otherParty } from '@/lib/orders/wording'
import { formatCents } from '@/lib/pricing/money'
import { AmountField } from '../amount-field'
import { ReplyFields, type AnswerDialogProps } from './reply-fields'

export function OfferDialog({ order, claim, reply, onClose, onDone }: AnswerDialogProps) {
  const [typed, setTyped] = useKeptState(`claim:${claim.id}:offer`, '')
  const [wasSubmitted, setSubmitted] = useState(false)
  const answer = useAnswerClaim(order.order_id, claim.id)

  const claimed = formatCents(claim.amount, order.currency)
  const { cents, problem: unreadable } = readClaimAmount(typed, Infinity, order.currency)
  const problem =
    cents && cents >= claim.amount ? `Offer less than ${claimed}, or agree to the claim` : unreadable
  const ending =
    claim.settlements.agree?.status === 'Completed' ? ', and the rental ends as not returned' : ''

  function finish() {
    setTyped('')
    onDone()
  }

  function send() {
    setSubmitted(true)
    if (!problem)
      answer.mutate(
        { answer: 'offer', amount: cents, kind: claim.kind, ...reply.body },
        { onSuccess: finish },
      )
  }

  return (
    <FormDialog
      open
      onClose={onClose}
      title="Offer a lower sum"
      description={`If ${otherParty(order).name} takes your offer, it is paid from your ${CLAIM_SOURCES[claim.by]} without asking you again${ending}. Until then you can take it back.`}
      submitLabel="Make offer"
      onSubmit={send}
      disabled={reply.evidence.isUploading}
      isPending={answer.isPending}
      error={answer.error}
    >
      <AmountField
        label="Your offer"
        hint={`The claim is for ${claimed}.`}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        error={wasSubmitted && problem}
      />
      <ReplyFields reply={reply} />
    </FormDialog>
  )
}
