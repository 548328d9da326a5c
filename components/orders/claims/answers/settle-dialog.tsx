import { useState } from 'react'
import { WordsField } from '@/components/ui/fields/words-field'
import { FormDialog } from '@/components/ui/form-dialog'
import { useAnswerClaim } from '@/hooks/orders/use-claims'
import type { Order } from '@/lib/api/contracts/orders'
import type { Claim, SettlingAction } from '@/lib/api/contracts/orders-parts'
import { CLAIM_SOURCES } from '@/lib/orders/claims'
import { otherParty } from '@/lib/orders/wording'
import { formatCents } from '@/lib/pricing/money'
import type { AnswerDialogProps } from './reply-fields'
import { SettlementSummary } from './settlement-summary'

const WORDS: Record<SettlingAction, { title: string; submitLabel: string }> = {
  agree: { title: 'Agree to this claim?', submitLabel: 'Agree to claim' },
  take_offer: { title: 'Take this offer?', submitLabel: 'Take offer' },
  withdraw: { title: 'Withdraw your claim?', submitLabel: 'Withdraw claim' },
}

function describeSettling(order: Order, claim: Claim, action: SettlingAction) {
  const other = otherParty(order).name
  const money = (cents: number) => formatCents(cents, order.currency)
  if (action === 'withdraw')
    return 'Nothing is paid for it. To ask for another sum, change the claim instead.'
  if (action === 'take_offer')
    return `Your claim for ${money(claim.amount)} is settled for ${money(claim.offer ?? 0)}. This cannot be undone.`
  return claim.settlements.agree?.status === 'Canceled' && claim.kind === 'no_show'
    ? `${other} gets everything back. This cannot be undone.`
    : `${other} is paid ${money(claim.amount)} from your ${CLAIM_SOURCES[claim.by]}. This cannot be undone.`
}

export function SettleDialog({
  order,
  claim: latest,
  reply,
  onClose,
  onDone,
  action,
}: AnswerDialogProps & { action: SettlingAction }) {
  const answer = useAnswerClaim(order.order_id, latest.id)
  // The sums must not change under the reader's finger. Only a refusal, which says why, brings in newer ones.
  const [opened, setOpened] = useState(latest)
  const claim = answer.error ? latest : opened
  const settlement = claim.settlements[action]
  const amount = { agree: claim.amount, take_offer: claim.offer ?? undefined, withdraw: undefined }[action]

  function send() {
    const shown = settlement && { to_renter: settlement.to_renter, to_owner: settlement.to_owner }
    setOpened(claim)
    answer.mutate(
      { answer: action, amount, shown, message: reply.body.message, photos: [] },
      { onSuccess: onDone },
    )
  }

  return (
    <FormDialog
      open
      onClose={onClose}
      {...WORDS[action]}
      description={settlement ? describeSettling(order, claim, action) : 'This claim has moved on.'}
      disabled={!settlement}
      form={reply.form}
      onSubmit={send}
      isPending={answer.isPending}
      error={answer.error}
    >
      {settlement && <SettlementSummary order={order} settlement={settlement} />}
      <WordsField label="Message (optional)" {...reply.message} />
    </FormDialog>
  )
}
