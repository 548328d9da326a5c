import type { Order } from '@/lib/api/contracts/orders'

export function OrderTitle({ order }: { order: Order }) {
  const [first, ...rest] = order.listings
  return (
    <>
      {first && first.quantity > 1 && `${first.quantity} × `}
      {first?.name}
      {rest.length > 0 && <span className="font-normal text-muted"> and {rest.length} more</span>}
    </>
  )
}
