import { MeetRequirement } from '@/components/cart/meet-requirement'
import { NextFreeDates } from '@/components/cart/next-free-dates'
import { WayRoundBlock } from '@/components/cart/way-round-block'
import { CardForm } from '@/components/payments/card/card-form'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { TextLink } from '@/components/ui/text-link'
import { useHold } from '@/hooks/checkout/use-hold'
import type { Payment } from '@/hooks/checkout/use-payment'
import type { CartGroup } from '@/lib/api/contracts/cart'
import { MINUTE_MS } from '@/lib/calendar/durations'
import { CHECKOUT_HOLD_MS } from '@/lib/orders/lifecycle'
import { formatDollars } from '@/lib/pricing/money'
import { routes } from '@/lib/routes/routes'
import { HoldCountdown } from './hold-countdown'

const HOLD_MINUTES = CHECKOUT_HOLD_MS / MINUTE_MS
const WHY_HOLDS_END = `A hold ends after ${HOLD_MINUTES} minutes, or when the cart changes. Check the summary and start again.`

/** The card form is taller than the notice that replaces it, which would be left above the screen. */
const bringIntoView = (element: HTMLElement | null) => {
  element?.scrollIntoView({ block: 'center' })
}

interface PaymentStepProps {
  group: CartGroup
  payment: Payment
  serverNow: string
  onStart: () => void
}

export function PaymentStep({ group, payment, serverNow, onStart }: PaymentStepProps) {
  const hold = useHold(group, serverNow)
  const isPaying = payment.state.status === 'loading'
  const failure = payment.state.status === 'failed' ? payment.state.message : null

  // The form outlives its hold while a payment is under way, or a bank's challenge would be cut off.
  if (hold.clientSecret && (!hold.hasEnded || isPaying)) {
    return (
      <div className="space-y-5">
        <HoldCountdown secondsLeft={hold.secondsLeft} />
        <CardForm
          key={hold.clientSecret}
          clientSecret={hold.clientSecret}
          label={`Pay ${formatDollars(group.price_info.payable, group.currency)}`}
          isPaying={isPaying}
          onPay={payment.pay}
        />
        {failure && <Notice tone="error">{failure}</Notice>}
      </div>
    )
  }

  if (group.problem) {
    return (
      <Notice
        tone="error"
        title="This request cannot be sent as it is"
        action={
          group.blocked_by ? (
            <WayRoundBlock group={group} />
          ) : group.unmet_requirement ? (
            <MeetRequirement requirement={group.unmet_requirement} />
          ) : (
            <div className="space-y-2">
              {group.next_free_dates && <NextFreeDates group={group} dates={group.next_free_dates} />}
              <TextLink href={routes.cart}>Change it in your cart</TextLink>
            </div>
          )
        }
      >
        {group.problem}
      </Notice>
    )
  }

  function start() {
    onStart()
    payment.reset()
    hold.start()
  }

  return (
    <div ref={hold.hasEnded ? bringIntoView : undefined} className="space-y-4">
      {failure && !hold.hasEnded && <Notice tone="error">{failure}</Notice>}
      {hold.refusal && <Notice tone="error">{hold.refusal}</Notice>}
      {hold.hasEnded ? (
        <Notice tone={failure ? 'error' : 'warning'} title="Your hold on these dates has ended">
          {failure ?? WHY_HOLDS_END}
        </Notice>
      ) : (
        <p className="text-sm text-muted">
          We will hold these dates for {HOLD_MINUTES} minutes while you enter your card.
        </p>
      )}
      <Button size="lg" fullWidth loading={hold.isStarting || isPaying} onClick={start}>
        {hold.hasEnded ? 'Start again' : 'Continue to payment'}
      </Button>
    </div>
  )
}
