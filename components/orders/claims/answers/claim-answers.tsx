import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { useClaimReply } from '@/hooks/orders/use-claim-reply'
import type { Order } from '@/lib/api/contracts/orders'
import type { Claim, ClaimAction, ClaimOptions } from '@/lib/api/contracts/orders-parts'
import { ChangeDialog } from './change-dialog'
import { OfferDialog } from './offer-dialog'
import { RejectDialog, ReplyDialog } from './reply-dialog'
import type { AnswerDialogProps } from './reply-fields'
import { SettleDialog } from './settle-dialog'

const LABELS: Record<ClaimAction, string> = {
  agree: 'Agree',
  take_offer: 'Take offer',
  offer: 'Offer less',
  reject: 'Reject',
  change: 'Change',
  withdraw: 'Withdraw',
  reply: 'Reply',
}

/** The options that a change began with outlast a refresh that settles the claim, and so does what was typed. */
type Choice = { action: ClaimAction; options: ClaimOptions | null }

function ChosenDialog({ action, options, ...props }: AnswerDialogProps & Choice) {
  if (action === 'reply') return <ReplyDialog {...props} />
  if (action === 'reject') return <RejectDialog {...props} />
  if (action === 'offer') return <OfferDialog {...props} />
  if (action === 'change') return options && <ChangeDialog {...props} options={options} />
  return <SettleDialog {...props} action={action} />
}

export function ClaimAnswers({ order, claim }: { order: Order; claim: Claim }) {
  const [choice, setChoice] = useState<Choice | null>(null)
  const reply = useClaimReply(order.order_id, claim.id)
  const close = () => setChoice(null)

  function finish() {
    close()
    reply.clear()
  }

  return (
    <div className="flex flex-wrap gap-3 empty:hidden max-sm:*:grow">
      {claim.actions.map((action) => (
        <Button
          key={action}
          variant={action === 'agree' || action === 'take_offer' ? 'primary' : 'secondary'}
          onClick={() => setChoice({ action, options: claim.change_options })}
        >
          {LABELS[action]}
        </Button>
      ))}
      {choice && <ChosenDialog {...choice} {...{ order, claim, reply }} onClose={close} onDone={finish} />}
    </div>
  )
}
