import { useMutation } from '@tanstack/react-query'
import { useApi, useShowAlert } from '@/hooks/ui/app-context'
import { useOnArrival } from '@/hooks/ui/use-on-arrival'
import { messageOf } from '@/lib/api/api-error'
import { PAYMENT_FAILED, type CardFormProps } from '@/lib/payments/card-form'
import { isOutOfDate, useAlertAndRefresh, useRefreshOrders } from './use-order-change'

type AuthoriseCard = Parameters<CardFormProps['onPay']>[0]

function useConfirmPayment() {
  const api = useApi()
  return (intentId: string) => api('POST /api/cart/payment', { body: { payment_intent: intentId } })
}

/** The second payment, which a dearer return date needs. */
export function usePayDifference(orderId: string, changeId: string) {
  const api = useApi()
  const showAlert = useShowAlert()
  const confirmPayment = useConfirmPayment()
  const refreshOrders = useRefreshOrders()
  const alertAndRefresh = useAlertAndRefresh()

  const intent = useMutation({
    mutationFn: () =>
      api('POST /api/orders/{orderId}/date-changes/{changeId}/payment-intent', {
        params: { orderId, changeId },
      }),
    onError: alertAndRefresh,
  })

  const payment = useMutation({
    /** Gives the card's refusal, if there is one. */
    async mutationFn(authorise: AuthoriseCard) {
      const card = await authorise()
      if ('refusal' in card) return card.refusal
      await confirmPayment(card.intentId)
      return null
    },
    onError(error) {
      if (isOutOfDate(error)) showAlert({ type: 'error', text: messageOf(error) })
    },
    // The webhook may have applied a payment whose confirmation was lost.
    onSettled: refreshOrders,
  })

  return {
    intent,
    payment,
    failure: payment.isError ? messageOf(payment.error, PAYMENT_FAILED) : payment.data,
  }
}

/** Finishes a payment when the renter's bank sends them back to the order's page. */
export function useReturnFromBank() {
  const { mutate: confirm } = useMutation({
    mutationFn: useConfirmPayment(),
    onSuccess: useRefreshOrders(),
    onError: useAlertAndRefresh(),
  })
  useOnArrival(() => {
    const intentId = new URLSearchParams(location.search).get('payment_intent')
    if (!intentId) return
    // The address carries the intent's secret, which should not stay in the history.
    history.replaceState(null, '', location.pathname)
    confirm(intentId)
  })
}
