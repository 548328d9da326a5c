import { FormDialog } from '@/components/ui/form-dialog'
import { useClaimForm } from '@/hooks/orders/use-claim-form'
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
  // A draft belongs to the items that it began from. Once those change, it would undo the newer change.
  const basis = claim.items.map(({ kind, amount }) => `${kind}=${amount}`).join()
  const draft = useClaimForm(`claim:${claim.id}:change:${basis}`, { order, options, made: claim.items })
  const change = useChangeClaim(order.order_id, claim.id)
  const offer = claim.offer === null ? '' : ', and their offer lapses'

  function finish() {
    draft.form.clear()
    onDone()
  }

  return (
    <FormDialog
      open
      onClose={onClose}
      size="md"
      title="Change your claim"
      description={`The money stays frozen. ${otherParty(order).name} is asked to answer again${offer}.`}
      submitLabel="Change claim"
      form={draft.form}
      onSubmit={({ items }) => change.mutate({ items, ...reply.body }, { onSuccess: finish })}
      disabled={reply.evidence.isUploading}
      isPending={change.isPending}
      error={change.error}
    >
      <ClaimItemFields order={order} draft={draft} />
      <ReplyFields reply={reply} />
    </FormDialog>
  )
}
