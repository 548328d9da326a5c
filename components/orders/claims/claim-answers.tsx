import { useState } from 'react'
import { PhotoPicker } from '@/components/orders/evidence/photo-picker'
import { FormDialog } from '@/components/orders/form-dialog'
import { WordsField } from '@/components/orders/words-field'
import { Button } from '@/components/ui/button'
import { useAnswerClaim, type ClaimAction } from '@/hooks/orders/use-evidence'
import { useEvidencePhotos } from '@/hooks/orders/use-evidence-photos'
import { useKeptState } from '@/hooks/shell/use-kept-state'
import type { Order } from '@/lib/api/contracts/orders'
import type { Claim } from '@/lib/api/contracts/orders-parts'
import { formatCents } from '@/lib/money'
import { otherParty } from '@/lib/order/wording'

const ANSWERS: Record<ClaimAction, { button: string; title: string; submit: string }> = {
  agree: { button: 'Agree', title: 'Agree to this claim?', submit: 'Agree to claim' },
  reject: { button: 'Reject', title: 'Reject this claim?', submit: 'Reject claim' },
  withdraw: { button: 'Withdraw', title: 'Withdraw your claim?', submit: 'Withdraw claim' },
  reply: { button: 'Reply', title: 'Reply to the claim', submit: 'Send reply' },
}

function describeAnswer(order: Order, claim: Claim, action: ClaimAction) {
  const other = otherParty(order).name
  if (action === 'reply') return `${other} sees your reply, and so does our team if it has to decide.`
  if (action === 'withdraw') return 'Nothing is paid for it, and the rental carries on from where it was.'
  if (action === 'reject')
    return 'The money stays frozen. If the two of you cannot settle it, our team decides.'
  if (claim.kind === 'no_show')
    return `The rental is cancelled and ${other} gets everything back. This cannot be undone.`
  const source = claim.by === 'owner' ? 'your deposit' : 'your rent'
  return `${other} is paid ${formatCents(claim.amount, order.currency)} from ${source}. This cannot be undone.`
}

export function ClaimAnswers({ order, claim }: { order: Order; claim: Claim }) {
  const [action, setAction] = useState<ClaimAction | null>(null)
  const [message, setMessage] = useKeptState(`claim:${claim.id}:answer`, '')
  const evidence = useEvidencePhotos(order.order_id, `claim:${claim.id}`)
  const answer = useAnswerClaim(order.order_id, claim.id)
  const takesPhotos = action === 'reply' || action === 'reject'
  const isEmptyReply = action === 'reply' && message.trim() === '' && evidence.ids.length === 0

  function choose(chosen: ClaimAction) {
    answer.reset()
    setAction(chosen)
  }

  function finish() {
    setAction(null)
    setMessage('')
    evidence.setPhotos([])
  }

  return (
    <div className="flex flex-wrap gap-3 empty:hidden max-sm:*:flex-1">
      {claim.actions.map((offered) => (
        <Button
          key={offered}
          variant={offered === 'agree' ? 'primary' : 'secondary'}
          onClick={() => choose(offered)}
        >
          {ANSWERS[offered].button}
        </Button>
      ))}
      {action && (
        <FormDialog
          open
          onClose={() => setAction(null)}
          title={ANSWERS[action].title}
          description={describeAnswer(order, claim, action)}
          submitLabel={ANSWERS[action].submit}
          onSubmit={() =>
            answer.mutate(
              { action, message: message.trim(), photos: takesPhotos ? evidence.ids : [] },
              { onSuccess: finish },
            )
          }
          disabled={isEmptyReply || evidence.isUploading}
          isPending={answer.isPending}
          error={answer.error}
        >
          <WordsField
            label={action === 'reply' ? 'Message' : 'Message (optional)'}
            value={message}
            onChange={setMessage}
          />
          {takesPhotos && <PhotoPicker evidence={evidence} hint="Add any that show your side." />}
        </FormDialog>
      )}
    </div>
  )
}
