import type { ReactNode } from 'react'
import { SumsSent } from '@/components/orders/sums-sent'
import { WordsField } from '@/components/ui/fields/words-field'
import { FormDialog } from '@/components/ui/form-dialog'
import type { MessageForm } from '@/hooks/orders/use-message-form'
import { isOutOfDate } from '@/hooks/orders/use-order-change'
import { useTakeAction } from '@/hooks/orders/use-take-action'
import type { Order } from '@/lib/api/contracts/orders'
import type { Transition } from '@/lib/orders/lifecycle'
import { nextStep } from '@/lib/orders/next-step'
import { otherParty } from '@/lib/orders/wording'
import { describeTransition, endsOrder, whenSent } from './describe-transition'

export interface TransitionDialogProps extends MessageForm {
  order: Order
  transition: Transition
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

function wordsOf({ action, label }: Transition) {
  if (action === 'complete') return { title: 'Is all well?', act: 'Yes, all is well' }
  const act = action === 'accept' || action === 'decline' ? `${label} request` : `${label}`
  return { title: `${act}?`, act }
}

export function TransitionDialog(props: TransitionDialogProps & Terms) {
  const { order, transition, isOffered, description = describeTransition(order, transition) } = props
  // A request has no refund. Saying so stops it being cancelled on other terms, were it just accepted.
  const { refund = transition.action === 'withdraw' ? 0 : undefined } = props
  const takeAction = useTakeAction(order.order_id, props.onDone)
  const { title, act } = wordsOf(transition)

  return (
    <FormDialog
      open
      onClose={props.onClose}
      title={title}
      description={isOffered ? description : `This order has moved on. ${nextStep(order).sentence}`}
      submitLabel={act}
      form={props.form}
      onSubmit={({ message }) =>
        takeAction.mutate({
          status: transition.to,
          message: endsOrder(transition) ? message : '',
          refund: refund ?? undefined,
        })
      }
      destructive={endsOrder(transition)}
      disabled={!isOffered || refund === null}
      isPending={takeAction.isPending}
      error={isOutOfDate(takeAction.error) ? null : takeAction.error}
    >
      {isOffered && props.children}
      {isOffered && transition.action === 'complete' && order.completion && (
        <SumsSent order={order} sums={order.completion} notes={whenSent(order)} />
      )}
      {endsOrder(transition) && (
        <WordsField label={`Message to ${otherParty(order).name} (optional)`} {...props.message} />
      )}
    </FormDialog>
  )
}
