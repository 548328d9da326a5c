import { useQueryClient } from '@tanstack/react-query'
import { useRef, useState } from 'react'
import { useRefreshCart } from '@/hooks/cart/use-cart-changes'
import { useApi, useShowAlert } from '@/hooks/ui/app-context'
import { useOnArrival } from '@/hooks/ui/use-on-arrival'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import { ApiError, messageOf } from '@/lib/api/api-error'
import type { CartGroup } from '@/lib/api/contracts/cart'
import { PAYMENT_FAILED, type AuthoriseCard } from '@/lib/payments/card-form'
import { routes } from '@/lib/routes/routes'

const SMALL_SCREEN = '(width < 1024px)'

type PaymentState =
  { status: '' | 'loading' } | { status: 'success'; link: string } | { status: 'failed'; message: string }

/** `returnedIntent` is set when the renter's bank has just redirected them back to the checkout. */
export function usePayment(returnedIntent?: string) {
  const api = useApi()
  const queryClient = useQueryClient()
  const refreshCart = useRefreshCart()
  const showAlert = useShowAlert()
  const [isReturning, setReturning] = useState(Boolean(returnedIntent))
  // An authorised card cannot be entered again, so a retry after a lost answer only repeats the confirmation.
  const unconfirmedIntent = useRef<string>(undefined)

  async function placeOrder(intentId: string): Promise<PaymentState> {
    unconfirmedIntent.current = intentId
    const order = await api('POST /api/cart/payment', {
      body: { payment_intent: intentId, redirect_status: 'succeeded' },
    })
    queryClient.setQueryData<CartGroup[]>(['cart'], (groups) =>
      groups?.filter(({ id }) => id !== order.order_id),
    )
    void queryClient.invalidateQueries({ queryKey: ['counts'] })
    if (matchMedia(SMALL_SCREEN).matches) showAlert({ text: 'Your request has been sent!' })
    return { status: 'success', link: routes.chat(order.chat_id) }
  }

  async function attempt(authorise: AuthoriseCard): Promise<PaymentState> {
    try {
      const card = unconfirmedIntent.current ? { intentId: unconfirmedIntent.current } : await authorise()
      return 'refusal' in card ? { status: 'failed', message: card.refusal } : await placeOrder(card.intentId)
    } catch (error) {
      const isRefusal = error instanceof ApiError && error.status >= 400 && error.status < 500
      if (isRefusal) unconfirmedIntent.current = undefined
      // After a 503 the card may well be held, so the payment has not failed.
      const isExplained = error instanceof ApiError && [422, 503].includes(error.status)
      return { status: 'failed', message: isExplained ? messageOf(error, PAYMENT_FAILED) : PAYMENT_FAILED }
    }
  }

  const paying = useSingleMutation({ mutationFn: attempt, onSettled: () => void refreshCart() })
  const state: PaymentState = paying.data ?? { status: paying.isPending || isReturning ? 'loading' : '' }

  useOnArrival(() => {
    if (!returnedIntent) return
    // The address carries the intent's secret, which should not stay in the history.
    history.replaceState(null, '', location.pathname)
    paying.mutate(() => Promise.resolve({ intentId: returnedIntent }))
  })

  return {
    state,
    pay: (authorise: AuthoriseCard) => paying.mutate(authorise),
    /** Forgets a failure, as a new hold brings a new intent. */
    reset() {
      unconfirmedIntent.current = undefined
      setReturning(false)
      paying.reset()
    },
  }
}

export type Payment = ReturnType<typeof usePayment>
