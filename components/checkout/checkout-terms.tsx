import type { ReactNode } from 'react'
import { CancellationTerms } from '@/components/listings/page/cancellation-terms'
import { Card } from '@/components/ui/card'
import { Icon } from '@/components/ui/icon'
import type { IconName } from '@/components/ui/icon-names'
import { POLICY_SHARED_UNTIL } from '@/lib/accounts/trust'
import type { CartGroup } from '@/lib/api/contracts/cart'
import { HOUR_MS } from '@/lib/calendar/durations'
import { CLAIM_WINDOW_MS, REQUEST_LIFETIME_MS } from '@/lib/orders/lifecycle'
import { formatDollars } from '@/lib/pricing/money'
import { refundableOf } from '@/lib/pricing/price-info'

export function CheckoutTerms({ group }: { group: CartGroup }) {
  const { price_info: price, currency, lessor } = group
  return (
    <Card as="section" aria-labelledby="terms-heading" className="space-y-5">
      <h2 id="terms-heading" className="text-subheading">
        Before you pay
      </h2>
      <Term icon="credit-card" title={`You are charged only if ${lessor.name} accepts`}>
        We place a hold of {formatDollars(price.payable, currency)} on your card when you pay. If they
        decline, or do not answer within {REQUEST_LIFETIME_MS / HOUR_MS} hours (or by the end of the pickup
        day, if that is sooner), the hold is released.
      </Term>
      {refundableOf(price) > 0 && (
        <Term
          icon="shield-01"
          title={`Your ${formatDollars(refundableOf(price), currency)} deposit comes back`}
        >
          It is charged with the rental, and refunded when the owner confirms that all is well, or once{' '}
          {CLAIM_WINDOW_MS / HOUR_MS} hours have passed after the return with no claim.
        </Term>
      )}
      {lessor.requires_insured_renters && (
        <Term icon="shield-01" title={`${lessor.name} will see your insurance`}>
          They lend only to insured members. Your request shows them your insurer, expiry date and certificate
          as they are now, {POLICY_SHARED_UNTIL}.
        </Term>
      )}
      <Term icon="calendar-03" title="If you need to cancel">
        It is free until the owner accepts. Then it depends on your notice.
      </Term>
      <div className="sm:pl-8">
        <CancellationTerms />
      </div>
    </Card>
  )
}

function Term({ icon, title, children }: { icon: IconName; title: string; children: ReactNode }) {
  return (
    <div className="flex gap-3 text-sm">
      <Icon name={icon} className="text-accent" />
      <div className="min-w-0 flex-1">
        <h3 className="font-semibold">{title}</h3>
        <div className="mt-1 text-muted">{children}</div>
      </div>
    </div>
  )
}
