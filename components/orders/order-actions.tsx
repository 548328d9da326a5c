import { useState } from 'react'
import { Button } from '@/components/ui/button'
import type { Order } from '@/lib/api/contracts/orders'
import type { Transition } from '@/lib/order/lifecycle'
import { endsOrder, offeredMoves } from './describe-move'
import { MoveDialog } from './move-dialog'

export function OrderActions({ order }: { order: Order }) {
  const [chosen, setChosen] = useState<Transition | null>(null)
  return (
    <>
      {offeredMoves(order).map((move) => (
        <Button
          key={move.to}
          variant={endsOrder(move) || move.to === 'Disputed' ? 'secondary' : 'primary'}
          onClick={() => setChosen(move)}
        >
          {move.label}
        </Button>
      ))}
      {/* A refresh may move the order on, and then what the dialog promised about the money no longer holds. */}
      {chosen?.from === order.status && (
        <MoveDialog order={order} move={chosen} onClose={() => setChosen(null)} />
      )}
    </>
  )
}
