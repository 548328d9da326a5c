import { toWireDates, toWireDay } from '@/lib/calendar/day'
import type { OrderStatus, Party } from '@/lib/orders/lifecycle'
import { toCents } from '@/lib/pricing/money'
import { addToCart, savePreferences } from '@/server/cart'
import { confirmPayment, startCheckout } from '@/server/checkout'
import { answerDateChange, proposeDateChange, takeAction } from '@/server/orders'
import { writeReview } from '@/server/reviews'
import { enterSandboxCard } from '../../sandbox/enter-card'
import type { Act, Scene } from '../story'
import { dayFrom } from '../when'

const GOOD_CARD = '4242424242424242'

/** The days are counted from today. */
export const request =
  (from: number, to: number, note?: string): Act =>
  async (scene) => {
    const { runtime, renter, present } = scene
    const dates = toWireDates({ start: dayFrom(present, from), end: dayFrom(present, to) })
    let total = 0
    for (const { id } of scene.items) {
      const group = await addToCart(runtime, renter, { listing_id: id, quantity: 1, ...dates })
      scene.orderId = group.id
      total = toCents(group.price_info.payable)
    }
    if (note) {
      await savePreferences(runtime, renter, scene.orderId, {
        pickup_time: '10:00',
        return_time: '16:00',
        note,
      })
    }
    const { client_secret } = await startCheckout(runtime, renter, { order_id: scene.orderId, total })
    const { payment_intent } = await enterSandboxCard(runtime, { client_secret, card: GOOD_CARD })
    await confirmPayment(runtime, renter, payment_intent)
  }

export const postStatus =
  (by: Party, status: OrderStatus, message?: string): Act =>
  (scene) =>
    takeAction(scene.runtime, scene[by], scene.orderId, { status, message })

export const proposeReturn =
  (day: number, message: string) =>
  ({ runtime, renter, orderId, present }: Scene) =>
    proposeDateChange(runtime, renter, orderId, { end_date: toWireDay(dayFrom(present, day)), message })

export const agreeEarlierReturn =
  (day: number, asked: string, answered: string): Act =>
  async (scene) => {
    const { runtime, owner, orderId } = scene
    const { id: changeId } = await proposeReturn(day, asked)(scene)
    await answerDateChange(runtime, owner, { orderId, changeId }, 'agree', { message: answered })
  }

export const review =
  (by: Party, rating: number, text: string): Act =>
  (scene) =>
    writeReview(scene.runtime, scene[by], scene.orderId, { rating, text })
