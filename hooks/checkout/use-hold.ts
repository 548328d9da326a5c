import { useMutation, useQueryClient } from '@tanstack/react-query'
import { useRefreshCart } from '@/hooks/cart/use-cart-changes'
import { useApi } from '@/hooks/ui/app-context'
import { useOnArrival } from '@/hooks/ui/use-on-arrival'
import { messageOf } from '@/lib/api/api-error'
import type { CartGroup } from '@/lib/api/contracts/cart'
import { CHECKOUT_HOLD_MS } from '@/lib/orders/lifecycle'
import { PAYMENT_FAILED } from '@/lib/payments/card-form'
import { toCents } from '@/lib/pricing/money'
import { useBrowserTime } from './use-browser-time'
import { useSecondsLeft } from './use-seconds-left'

const LONGEST_MESSAGE = 300

const amountsOf = ({ id, price_info: price }: CartGroup) => ({
  order_id: id,
  total: toCents(price.payable),
  subtotal: toCents(price.subPrice),
  discount: toCents(price.multiDiscounts + price.studentDiscount),
  security_deposit: toCents(price.deposit),
  rental_days: price.days,
})

/** The payment intent and the hold that comes with it. Arriving resumes a running hold and never starts one. */
export function useHold(group: CartGroup, serverNow: string) {
  const api = useApi()
  const queryClient = useQueryClient()
  const toBrowserTime = useBrowserTime(serverNow)

  const intent = useMutation({
    async mutationFn() {
      const answer = await api('POST /api/cart/payment-intent', { body: amountsOf(group) })
      // The demo's clock may have jumped since the page was rendered.
      const lapsesAt = Math.min(toBrowserTime(answer.held_until), Date.now() + CHECKOUT_HOLD_MS)
      return { ...answer, lapsesAt, payable: group.price_info.payable }
    },
    async onSuccess({ held_until }) {
      await queryClient.cancelQueries({ queryKey: ['cart'] })
      queryClient.setQueryData<CartGroup[]>(['cart'], (groups) =>
        groups?.map((other) => (other.id === group.id ? { ...other, held_until } : other)),
      )
    },
    onError: useRefreshCart(),
  })

  useOnArrival(() => {
    if (group.held_until && toBrowserTime(group.held_until) > Date.now()) intent.mutate()
  })

  const secondsLeft = useSecondsLeft(intent.data?.lapsesAt)
  const hasGroupChanged =
    group.held_until !== intent.data?.held_until || group.price_info.payable !== intent.data.payable
  return {
    start: () => intent.mutate(),
    isStarting: intent.isPending,
    refusal: intent.isError ? messageOf(intent.error, PAYMENT_FAILED).slice(0, LONGEST_MESSAGE) : null,
    clientSecret: intent.data?.client_secret,
    secondsLeft,
    /** Time ran out, or the group has changed since, and the intent no longer pays for it. */
    hasEnded: intent.isSuccess && (secondsLeft === 0 || hasGroupChanged),
  }
}
