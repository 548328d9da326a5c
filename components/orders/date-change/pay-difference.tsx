import { CardForm } from '@/components/payments/card/card-form'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { usePayDifference } from '@/hooks/orders/use-pay-difference'
import type { Order } from '@/lib/api/contracts/orders'
import { formatCents } from '@/lib/pricing/money'

/** The card form replaces the button that had the focus. */
const takeFocus = (element: HTMLElement | null) => {
  element?.focus({ preventScroll: true })
}

/** On the page rather than in a dialog, whose focus trap would shut out a bank's challenge. */
export function PayDifference({ order, changeId }: { order: Order; changeId: string }) {
  const { intent, payment, failure } = usePayDifference(order.order_id, changeId)

  if (!intent.data) {
    return (
      <Button icon="credit-card" loading={intent.isPending} onClick={() => intent.mutate()}>
        Pay the difference
      </Button>
    )
  }
  return (
    <div ref={takeFocus} tabIndex={-1} className="w-full basis-full! space-y-4 outline-none">
      <CardForm
        clientSecret={intent.data.client_secret}
        label={`Pay ${formatCents(intent.data.amount, order.currency)}`}
        isPaying={payment.isPending}
        onPay={payment.mutate}
      />
      {failure && <Notice tone="error">{failure}</Notice>}
    </div>
  )
}
