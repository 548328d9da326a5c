import { z } from 'zod'
import { FormDialog } from '@/components/ui/form-dialog'
import { useAnswerClaim } from '@/hooks/orders/use-claims'
import { useForm } from '@/hooks/ui/use-form'
import { readClaimAmount } from '@/lib/orders/claim-amount'
import { CLAIM_SOURCES } from '@/lib/orders/claims'
import { otherParty } from '@/lib/orders/wording'
import { formatCents } from '@/lib/pricing/money'
import { AmountField } from '../amount-field'
import { ReplyFields, type AnswerDialogProps } from './reply-fields'

export function OfferDialog({ order, claim, reply, onClose, onDone }: AnswerDialogProps) {
  const answer = useAnswerClaim(order.order_id, claim.id)
  const claimed = formatCents(claim.amount, order.currency)
  const typedCents = z.string().transform((typed, context) => {
    const { cents = 0, problem } = readClaimAmount(typed, Infinity, order.currency)
    if (problem) context.addIssue(problem)
    return cents
  })
  const form = useForm({
    schema: z.object({
      amount: typedCents.pipe(
        z.number().lt(claim.amount, `Offer less than ${claimed}, or agree to the claim`),
      ),
    }),
    defaultValues: { amount: '' },
    keep: { name: `claim:${claim.id}:offer`, fields: ['amount'] },
  })
  const ending =
    claim.settlements.agree?.status === 'Completed' ? ', and the rental ends as not returned' : ''

  function finish() {
    form.clear()
    onDone()
  }

  return (
    <FormDialog
      open
      onClose={onClose}
      title="Offer a lower sum"
      description={`If ${otherParty(order).name} takes your offer, it is paid from your ${CLAIM_SOURCES[claim.by]} without asking you again${ending}. Until then you can take it back.`}
      submitLabel="Make offer"
      form={form}
      onSubmit={({ amount }) =>
        answer.mutate({ answer: 'offer', amount, kind: claim.kind, ...reply.body }, { onSuccess: finish })
      }
      disabled={reply.evidence.isUploading}
      isPending={answer.isPending}
      error={answer.error}
    >
      <AmountField label="Your offer" hint={`The claim is for ${claimed}.`} {...form.field('amount')} />
      <ReplyFields reply={reply} />
    </FormDialog>
  )
}
