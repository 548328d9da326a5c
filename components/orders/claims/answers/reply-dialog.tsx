import { FormDialog } from '@/components/ui/form-dialog'
import { useAnswerClaim } from '@/hooks/orders/use-claims'
import { otherParty } from '@/lib/orders/wording'
import { formatCents } from '@/lib/pricing/money'
import { ReplyFields, type AnswerDialogProps } from './reply-fields'

export function ReplyDialog({ order, claim, reply, onClose, onDone }: AnswerDialogProps) {
  const answer = useAnswerClaim(order.order_id, claim.id)
  const isEmpty = reply.body.message === '' && reply.body.photos.length === 0
  return (
    <FormDialog
      open
      onClose={onClose}
      title="Reply to the claim"
      description={`${otherParty(order).name} sees your reply, and so does our team if it has to decide.`}
      submitLabel="Send reply"
      form={reply.form}
      onSubmit={() => answer.mutate({ answer: 'reply', ...reply.body }, { onSuccess: onDone })}
      disabled={isEmpty || reply.evidence.isUploading}
      isPending={answer.isPending}
      error={answer.error}
    >
      <ReplyFields reply={reply} label="Message" />
    </FormDialog>
  )
}

export function RejectDialog({ order, claim, reply, onClose, onDone }: AnswerDialogProps) {
  const answer = useAnswerClaim(order.order_id, claim.id)
  const offer =
    claim.offer === null ? '' : `This takes back your offer of ${formatCents(claim.offer, order.currency)}. `
  return (
    <FormDialog
      open
      onClose={onClose}
      title="Reject this claim?"
      description={`${offer}The money stays frozen. If the two of you cannot settle it, our team decides.`}
      submitLabel="Reject claim"
      form={reply.form}
      onSubmit={() => answer.mutate({ answer: 'reject', ...reply.body }, { onSuccess: onDone })}
      disabled={reply.evidence.isUploading}
      isPending={answer.isPending}
      error={answer.error}
    >
      <ReplyFields reply={reply} />
    </FormDialog>
  )
}
