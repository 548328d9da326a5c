import { useState } from 'react'
import { CancellationTerms } from '@/components/listing/cancellation-terms'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { Notice } from '@/components/ui/notice'
import { TextArea } from '@/components/ui/text-area'
import { isOutOfDate, useMoveOrder } from '@/hooks/orders/use-move-order'
import { messageOf } from '@/lib/api/api-error'
import type { Order } from '@/lib/api/contracts/orders'
import { LIMITS } from '@/lib/limits'
import type { Transition } from '@/lib/order/lifecycle'
import { otherParty } from '@/lib/order/next-step'
import { describeMove, endsOrder } from './describe-move'

interface MoveDialogProps {
  order: Order
  move: Transition
  onClose: () => void
}

export function MoveDialog({ order, move, onClose }: MoveDialogProps) {
  const [message, setMessage] = useState('')
  const moveOrder = useMoveOrder(order.order_id)
  const isAnswer = move.to === 'Accepted' || move.to === 'Declined'
  const act = isAnswer ? `${move.label} request` : `${move.label}`

  function confirm() {
    moveOrder.mutate(
      { status: move.to, message: message.trim() },
      {
        // Any other failure leaves the dialog open, with the message still in it.
        onSettled(_moved, error) {
          if (!error || isOutOfDate(error)) onClose()
        },
      },
    )
  }

  return (
    <ConfirmDialog
      open
      onClose={onClose}
      onConfirm={confirm}
      title={`${act}?`}
      description={describeMove(order, move)}
      confirmLabel={act}
      cancelLabel="Go back"
      destructive={endsOrder(move)}
      loading={moveOrder.isPending}
    >
      {move.money === 'refund-by-terms' && (
        <div className="mb-5">
          <CancellationTerms />
        </div>
      )}
      {endsOrder(move) && (
        <TextArea
          label={`Message to ${otherParty(order).name} (optional)`}
          rows={3}
          maxLength={LIMITS.messageLength}
          value={message}
          onChange={(event) => setMessage(event.target.value)}
        />
      )}
      {moveOrder.isError && (
        <Notice tone="error" className="not-first:mt-4">
          {messageOf(moveOrder.error)}
        </Notice>
      )}
    </ConfirmDialog>
  )
}
