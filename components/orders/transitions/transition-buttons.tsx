import { useState } from 'react'
import { Button } from '@/components/ui/button'
import type { ButtonLook } from '@/components/ui/button-style'
import { useMessageForm } from '@/hooks/orders/use-message-form'
import type { Order } from '@/lib/api/contracts/orders'
import type { Transition } from '@/lib/orders/lifecycle'
import { AcceptDialog } from './accept-dialog'
import { CancelDialog } from './cancel-dialog'
import { endsOrder, offeredTransitions } from './describe-transition'
import { TransitionDialog } from './transition-dialog'

export function TransitionButtons({ order, size }: { order: Order; size?: ButtonLook['size'] }) {
  const [chosen, setChosen] = useState<Transition | null>(null)
  // Browsers hold typed messages under this key, so it must not change.
  const { form, message } = useMessageForm(`${order.order_id}:move`)
  const offered = offeredTransitions(order)
  // A refresh may bring a later status. The dialog then stays only for the sake of what was typed in it.
  const isOffered = chosen !== null && offered.includes(chosen)
  const ChosenDialog =
    chosen?.action === 'cancel' ? CancelDialog : chosen?.action === 'accept' ? AcceptDialog : TransitionDialog

  function onDone() {
    setChosen(null)
    form.clear()
  }

  return (
    <>
      {offered.map((transition) => (
        <Button
          key={transition.action}
          size={size}
          variant={endsOrder(transition) ? 'secondary' : 'primary'}
          onClick={() => setChosen(transition)}
        >
          {transition.label}
        </Button>
      ))}
      {chosen && (isOffered || (endsOrder(chosen) && message.value !== '')) && (
        <ChosenDialog
          {...{ order, isOffered, form, message, onDone }}
          transition={chosen}
          onClose={() => setChosen(null)}
        />
      )}
    </>
  )
}
