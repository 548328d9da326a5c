'use client'

import { Button } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { EmptyState } from '@/components/ui/empty-state'
import { Notice } from '@/components/ui/notice'
import { usePayout, usePayoutBalance } from '@/hooks/payments/use-payouts'
import { useOpenPopup, useSettings } from '@/hooks/ui/app-context'
import type { Payout, PayoutBalance } from '@/lib/api/contracts/payouts'
import { BANK_PROBLEM_REMEDY } from '@/lib/payments/payout-rules'
import { formatCents } from '@/lib/pricing/money'
import { PayoutCard } from './payout-card'

interface PayoutSettingsProps {
  payout: Payout | null
  balance: PayoutBalance
  hasLinkExpired: boolean
}

export function PayoutSettings({ hasLinkExpired, ...initial }: PayoutSettingsProps) {
  const { currency } = useSettings()
  const openPopup = useOpenPopup()
  const payout = usePayout(initial.payout)
  const { owed, paid } = usePayoutBalance(initial.balance, payout?.status === 'active')

  return (
    <div className="space-y-6">
      {hasLinkExpired && payout && (
        <Notice tone="warning" title="That link to Stripe has expired">
          Each link works once. The button below makes a new one.
        </Notice>
      )}
      {payout?.bank_problem && (
        <Notice tone="warning" title="Payouts cannot reach your bank">
          <p>{payout.bank_problem}</p>
          <p className="mt-1">{BANK_PROBLEM_REMEDY}</p>
        </Notice>
      )}
      <dl className="grid grid-cols-2 gap-4">
        {Object.entries({ 'Owed to you': owed, 'Paid so far': paid }).map(([term, cents]) => (
          <Card key={term}>
            <dt className="text-sm text-muted">{term}</dt>
            <dd className="mt-1 text-subheading tabular-nums sm:text-heading">
              {formatCents(cents, currency)}
            </dd>
          </Card>
        ))}
      </dl>
      {payout ? (
        <PayoutCard payout={payout} />
      ) : (
        <Card as="section">
          <EmptyState
            icon="wallet-01"
            title="Get paid for your rentals"
            description="What you earn is kept for you until payouts are set up."
            className="py-8"
            action={<Button onClick={() => openPopup({ name: 'payout' })}>Set up payouts</Button>}
          />
        </Card>
      )}
    </div>
  )
}
