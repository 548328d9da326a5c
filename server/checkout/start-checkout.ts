import { and, eq, gt, ne } from 'drizzle-orm'
import type { BodyOf } from '@/lib/api/contracts'
import { addMs } from '@/lib/calendar/durations'
import { CHECKOUT_HOLD_MS } from '@/lib/orders/lifecycle'
import { formatDollars, toCents } from '@/lib/pricing/money'
import { toPriceInfo } from '@/lib/pricing/price-info'
import { LIMITS } from '@/lib/site/limits'
import type { Member } from '@/server/accounts'
import {
  AMOUNT_TOO_HIGH,
  costsTooMuch,
  endCheckout,
  findGroupAndLockListings,
  keepCheckout,
  liveCheckoutOf,
  lockCart,
  priceGroup,
  type Group,
} from '@/server/cart'
import { cartGroups, checkouts } from '@/server/cart/tables'
import { orders } from '@/server/orders/tables'
import { clientSecretOf, openPayment } from '@/server/payments'
import type { Database } from '@/server/platform/database/database'
import { conflict, invalid, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { checkoutProblem, keepsAgreedPrice } from './checks'

type CheckoutRequest = BodyOf<'POST /api/cart/payment-intent'>

async function requireRoomForCheckout(tx: Database, { id, renter }: Group, now: Date) {
  const others = await tx
    .select({ id: cartGroups.id })
    .from(checkouts)
    .innerJoin(cartGroups, eq(cartGroups.id, checkouts.groupId))
    .where(and(eq(cartGroups.renterId, renter.id), ne(cartGroups.id, id), gt(checkouts.heldUntil, now)))
  if (others.length >= LIMITS.liveCheckouts) {
    throw conflict(`You can have at most ${LIMITS.liveCheckouts} checkouts open at once. Finish one first`)
  }
}

async function holdAndOpenPayment(runtime: Runtime, tx: Database, group: Group, total: number) {
  const { currency } = runtime.config
  const now = runtime.clock.now()
  const price = priceGroup(group, now)
  const info = toPriceInfo(price)
  if (total !== toCents(info.payable)) {
    throw conflict(`The total is now ${formatDollars(info.payable, currency)}. Check it before you pay`, {
      price_info: info,
    })
  }

  const live = liveCheckoutOf(group, now)
  if (live && keepsAgreedPrice(group, now)) return live

  await requireRoomForCheckout(tx, group, now)
  if (group.checkout)
    await endCheckout(runtime, tx, group.checkout.paymentId, 'A newer checkout replaced this one')

  const heldUntil = live?.heldUntil ?? addMs(now, CHECKOUT_HOLD_MS)
  const payment = await openPayment(runtime, tx, {
    orderId: group.id,
    payerId: group.renter.id,
    amountCents: total,
    currency,
  })
  const checkout = { groupId: group.id, paymentId: payment.id, price, heldUntil }
  await keepCheckout(tx, group, checkout)
  return checkout
}

export async function startCheckout(runtime: Runtime, renter: Member, request: CheckoutRequest) {
  const { db, clock } = runtime
  const isPlaced = and(eq(orders.id, request.order_id), eq(orders.renterId, renter.id))
  if ((await db.$count(orders, isPlaced)) > 0) {
    throw conflict('You have already placed this order. You will find it in your rentals')
  }

  const { paymentId, heldUntil } = await db.transaction(async (tx) => {
    await lockCart(tx, renter.id)
    const group = await findGroupAndLockListings(tx, renter, request.order_id)
    if (!group) throw notFound('This order')
    if (costsTooMuch(group, clock.now())) throw invalid('total', AMOUNT_TOO_HIGH)

    const problem = await checkoutProblem(runtime, tx, group)
    if (problem) throw conflict(problem)
    return holdAndOpenPayment(runtime, tx, group, request.total)
  })

  return { client_secret: await clientSecretOf(runtime, paymentId), held_until: heldUntil.toISOString() }
}
