import { useState } from 'react'
import { FormDialog } from '@/components/ui/form-dialog'
import { useClaimItems } from '@/hooks/orders/use-claim-items'
import { useChangeClaim } from '@/hooks/orders/use-claims'
import type { ClaimOptions } from '@/lib/api/contracts/orders-parts'
import { otherParty } from '@/lib/orders/wording'
import { ClaimItemFields } from '../claim-item-fields'
import { ReplyFields, type AnswerDialogProps } from './reply-fields'

export function ChangeDialog({
  order,
  claim,
  reply,
  onClose,
  onDone,
  options,
}: AnswerDialogProps & { options: ClaimOptions }) {
  const draft = useClaimItems(`claim:${claim.id}:change`, order, options, claim.items)
  const [wasSubmitted, setSubmitted] = useState(false)
  const change = useChangeClaim(order.order_id, claim.id)
  const offer = claim.offer === null ? '' : ', and their offer lapses'

  function finish() {
    draft.clear()
    onDone()
  }

  function send() {
    setSubmitted(true)
    if (draft.items) change.mutate({ items: draft.items, ...reply.body }, { onSuccess: finish })
  }

  return (
    <FormDialog
      open
      onClose={onClose}
      size="md"
      title="Change your claim"
      description={`The money stays frozen. ${otherParty(order).name} is asked to answer again${offer}.`}
      submitLabel="Change claim"
      onSubmit={send}
      disabled={reply.evidence.isUploading}
      isPending={change.isPending}
      error={change.error}
    >
      <ClaimItemFields order={order} draft={draft} showsProblems={wasSubmitted} />
      <ReplyFields reply={reply} />
    </FormDialog>
  )
}
