import { PolicyFacts } from '@/components/orders/insurance/policy-facts'
import { TransitionDialog, type TransitionDialogProps } from './transition-dialog'

/** A request can be accepted from a list, where this is the owner's only sight of the renter's insurance. */
export function AcceptDialog(props: TransitionDialogProps) {
  const { order } = props
  return (
    <TransitionDialog {...props}>
      {order.insurance && (
        <section aria-label="The renter’s insurance" className="rounded-control border p-4">
          <PolicyFacts order={order} insurance={order.insurance} />
        </section>
      )}
    </TransitionDialog>
  )
}
