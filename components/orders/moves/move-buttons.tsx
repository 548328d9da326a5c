import { useState } from 'react'
import { Button } from '@/components/ui/button'
import type { ButtonLook } from '@/components/ui/button-style'
import { useMessageForm } from '@/hooks/orders/use-message-form'
import type { Order } from '@/lib/api/contracts/orders'
import type { Transition } from '@/lib/orders/lifecycle'
import { AcceptDialog } from './accept-dialog'
import { CancelDialog } from './cancel-dialog'
import { endsOrder, offeredMoves } from './describe-move'
import { MoveDialog } from './move-dialog'

export function MoveButtons({ order, size }: { order: Order; size?: ButtonLook['size'] }) {
  const [chosen, setChosen] = useState<Transition | null>(null)
  const { form, message } = useMessageForm(`${order.order_id}:move`)
  const moves = offeredMoves(order)
  // A refresh may move the order on. The dialog then stays only for the sake of what was typed in it.
  const isOffered = chosen !== null && moves.includes(chosen)
  const ChosenDialog =
    chosen?.from === 'Accepted' ? CancelDialog : chosen?.to === 'Accepted' ? AcceptDialog : MoveDialog

  function onDone() {
    setChosen(null)
    form.clear()
  }

  return (
    <>
      {moves.map((move) => (
        <Button
          key={move.to}
          size={size}
          variant={endsOrder(move) ? 'secondary' : 'primary'}
          onClick={() => setChosen(move)}
        >
          {move.label}
        </Button>
      ))}
      {chosen && (isOffered || (endsOrder(chosen) && message.value !== '')) && (
        <ChosenDialog
          {...{ order, isOffered, form, message, onDone }}
          move={chosen}
          onClose={() => setChosen(null)}
        />
      )}
    </>
  )
}
