import { z } from 'zod'
import { addDays, toWireDay } from '@/lib/calendar/day'
import { enterSandboxCard } from '@/server/demo/sandbox/enter-card'
import type { Rental } from './acknowledged'
import type { Members } from './members'
import { unlessRefused } from './patient-client'
import type { Scene } from './scene'

const CARD = '4242424242424242'
/** Somebody else was first, or the clock has passed the day. */
const TOO_LATE = [409, 422]

const group = z.object({ id: z.string(), price_info: z.object({ payable: z.number() }) })
const intent = z.object({ client_secret: z.string() })
const placed = z.object({ order_id: z.string(), chat_id: z.number() })

type Owner = Members['owners'][number]

async function book({ rig, chance }: Scene, renter: string, { token: owner, listing }: Owner) {
  const { site, provider } = rig
  const startDay = addDays(rig.today(), chance.between(1, 3))
  const endDay = addDays(startDay, chance.between(0, 1))
  const dates = { start_date: toWireDay(startDay), end_date: toWireDay(endDay) }
  const line = { listing_id: listing.id, quantity: 1, ...dates }
  const { id, price_info: price } = await site.post(group, '/api/cart', line, renter)
  const cents = Math.round(price.payable * 100)

  try {
    const secret = await site.post(intent, '/api/cart/payment-intent', { order_id: id, total: cents }, renter)
    const paid = await provider.visit((runtime) => enterSandboxCard(runtime, { ...secret, card: CARD }))
    const payment = { payment_intent: paid.payment_intent, redirect_status: 'succeeded' }
    const order = await site.post(placed, '/api/cart/payment', payment, renter)
    return { id: order.order_id, chatId: order.chat_id, renter, owner, endDay, cents, status: 'Pending' }
  } catch (error) {
    await unlessRefused([404], site.delete(`/api/cart/${id}/${listing.id}`, renter))
    throw error
  }
}

async function postStatus({ rig }: Scene, rental: Rental, member: string, status: string) {
  const path = `/api/orders/${rental.id}/status`
  const call = rig.site.post(z.object({ status: z.string() }), path, { status }, member)
  rental.status = (await unlessRefused([409], call))?.status ?? rental.status
}

/** One request for a camera, and what its two parties then make of it. */
export async function rent(scene: Scene, renter: string) {
  const { chance, members, acknowledged } = scene
  const rental = await unlessRefused(TOO_LATE, book(scene, renter, chance.pick(members.owners)))
  if (!rental) return void (acknowledged.refusedBookings += 1)
  acknowledged.rentals.push(rental)

  const { owner } = rental
  const accept = () => postStatus(scene, rental, owner, 'Accepted')
  const cancel = (member: string) => postStatus(scene, rental, member, 'Canceled')
  const endings = [
    ...[accept, accept, accept, accept],
    () => accept().then(() => cancel(renter)),
    () => accept().then(() => cancel(owner)),
    () => Promise.all([accept(), cancel(renter)]),
    () => postStatus(scene, rental, owner, 'Declined'),
    // Left to expire.
    () => Promise.resolve(),
  ]
  await chance.pick(endings)()
}

/** Both parties say that all is well with a rental that is over. The clock completes any that they miss. */
export async function finishRental(scene: Scene) {
  const rental = scene.acknowledged.rentals.find(
    ({ status, endDay, isOver }) => status === 'Accepted' && endDay < scene.rig.today() && !isOver,
  )
  if (!rental) return
  rental.isOver = true
  await postStatus(scene, rental, rental.owner, 'Completed')
  await postStatus(scene, rental, rental.renter, 'Completed')
}
