import { and, eq } from 'drizzle-orm'
import type { Member } from '@/server/accounts'
import { startCheckout, type CheckoutRequest } from '@/server/cart'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { countPendingOrders } from './count-orders'
import { orders } from './tables'

/** The cart's checkout, with the two things that only orders know. */
export async function checkOut(runtime: Runtime, renter: Member, request: CheckoutRequest) {
  const isPlaced = and(eq(orders.id, request.order_id), eq(orders.renterId, renter.id))
  if ((await runtime.db.$count(orders, isPlaced)) > 0) {
    throw conflict('You have already placed this order. You will find it in your rentals')
  }
  return startCheckout(runtime, renter, request, countPendingOrders)
}
