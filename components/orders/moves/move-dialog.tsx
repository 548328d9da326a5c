import type { ReactNode } from 'react'
import { SumsSent } from '@/components/orders/sums-sent'
import { WordsField } from '@/components/ui/fields/words-field'
import { FormDialog } from '@/components/ui/form-dialog'
import type { MessageForm } from '@/hooks/orders/use-message-form'
import { useMoveOrder } from '@/hooks/orders/use-move-order'
import { isOutOfDate } from '@/hooks/orders/use-order-change'
import type { Order } from '@/lib/api/contracts/orders'
import type { Transition } from '@/lib/orders/lifecycle'
import { nextStep } from '@/lib/orders/next-step'
import { otherParty } from '@/lib/orders/wording'
import { describeMove, endsOrder, whenSent } from './describe-move'

export interface MoveDialogProps extends MessageForm {
  order: Order
  move: Transition
  isOffered: boolean
  onClose: () => void
  onDone: () => void
}

interface Terms {
  description?: string
  /** The refund on show, which the server checks. Null while it is not known. */
  refund?: number | null
  children?: ReactNode
}

function wordsOf({ to, label }: Transition) {
  if (to === 'Completed') return { title: 'Is all well?', act: 'Yes, all is well' }
  const act = to === 'Canceled' ? `${label}` : `${label} request`
  return { title: `${act}?`, act }
}

export function MoveDialog(props: MoveDialogProps & Terms) {
  const { order, move, isOffered, description = describeMove(order, move) } = props
  // A request has no refund. Saying so stops it being cancelled on other terms, were it just accepted.
  const { refund = move.to === 'Canceled' ? 0 : undefined } = props
  const moveOrder = useMoveOrder(order.order_id, props.onDone)
  const { title, act } = wordsOf(move)

  return (
    <FormDialog
      open
      onClose={props.onClose}
      title={title}
      description={isOffered ? description : `This order has moved on. ${nextStep(order).sentence}`}
      submitLabel={act}
      form={props.form}
      onSubmit={({ message }) =>
        moveOrder.mutate({
          status: move.to,
          message: endsOrder(move) ? message : '',
          refund: refund ?? undefined,
        })
      }
      destructive={endsOrder(move)}
      disabled={!isOffered || refund === null}
      isPending={moveOrder.isPending}
      error={isOutOfDate(moveOrder.error) ? null : moveOrder.error}
    >
      {isOffered && props.children}
      {isOffered && move.money === 'pay-out' && order.completion && (
        <SumsSent order={order} sums={order.completion} notes={whenSent(order)} />
      )}
      {endsOrder(move) && (
        <WordsField label={`Message to ${otherParty(order).name} (optional)`} {...props.message} />
      )}
    </FormDialog>
  )
}
