import { useQuery, useQueryClient } from '@tanstack/react-query'
import { useApi, useShowAlert } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import type { Order } from '@/lib/api/contracts/orders'
import type { Page } from '@/lib/api/envelope'
import type { OrderStatus } from '@/lib/orders/lifecycle'
import type { NewAlert } from '@/stores/alerts'
import { CHARGE_POLL_MS } from './use-order'
import { isOutOfDate, useAlertAndRefresh, useRefreshOrders } from './use-order-change'

const OUTCOMES: Partial<Record<OrderStatus, NewAlert>> = {
  Accepted: { title: 'Request accepted', text: 'The card is charged, and the order is under Active.' },
  Declined: { title: 'Request declined', text: 'The hold on the card is released.' },
  Canceled: { title: 'Cancelled', text: 'You can find it under Canceled.' },
  Completed: { text: 'Thanks for confirming' },
}

const CAPTURE_REFUSED: NewAlert = {
  type: 'error',
  title: 'The card could not be charged',
  text: 'The request is cancelled and its dates are free again.',
}

/** The order often leaves the tab that is showing, so an alert says what became of it. */
function useAnnounceOutcome() {
  const showAlert = useShowAlert()
  const refreshOrders = useRefreshOrders()
  return (asked: OrderStatus, order: Order) => {
    const alert = asked === 'Accepted' && order.status === 'Canceled' ? CAPTURE_REFUSED : OUTCOMES[asked]
    if (alert) showAlert(alert)
    return refreshOrders()
  }
}

export function useTakeAction(orderId: string, onTaken: () => void) {
  const api = useApi()
  const queryClient = useQueryClient()
  const alertAndRefresh = useAlertAndRefresh()
  const announceOutcome = useAnnounceOutcome()

  return useSingleMutation({
    mutationFn: (body: { status: OrderStatus; message?: string; refund?: number }) =>
      api('POST /api/orders/{orderId}/status', { params: { orderId }, body }),
    async onSuccess(changed, { status }) {
      onTaken()
      queryClient.setQueriesData<Page<Order>>(
        { queryKey: ['orders'] },
        (page) =>
          page && {
            ...page,
            items: page.items.map((order) => (order.order_id === orderId ? changed : order)),
          },
      )
      if (!changed.is_capturing) await announceOutcome(status, changed)
    },
    async onError(error) {
      if (!isOutOfDate(error)) return
      await alertAndRefresh(error)
      await queryClient.invalidateQueries({ queryKey: ['cancellation', orderId] })
    },
  })
}

/** Follows an accepted request until its card has been charged or refused. */
export function useWatchCapture({ order_id: orderId, is_capturing: isCapturing }: Order) {
  const api = useApi()
  const announceOutcome = useAnnounceOutcome()
  useQuery({
    queryKey: ['capture', orderId],
    async queryFn() {
      const order = await api('GET /api/orders/{orderId}', { params: { orderId } })
      if (!order.is_capturing) await announceOutcome('Accepted', order)
      return order.status
    },
    enabled: isCapturing,
    refetchInterval: CHARGE_POLL_MS,
  })
}
