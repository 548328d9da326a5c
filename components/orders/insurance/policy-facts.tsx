import { DownloadButton } from '@/components/ui/download-button'
import { Notice } from '@/components/ui/notice'
import type { Order } from '@/lib/api/contracts/orders'
import type { OrderInsurance } from '@/lib/api/contracts/orders-insurance'
import { fromWireDay } from '@/lib/calendar/day'
import { formatDay } from '@/lib/calendar/format-day'

export function PolicyFacts({ order, insurance }: { order: Order; insurance: OrderInsurance }) {
  const expiresOn = fromWireDay(insurance.expires_on)
  const facts = { Insurer: insurance.insurer, Expires: formatDay(expiresOn) }
  const renterHas = order.role === 'renter' ? 'You have' : `${order.tenant.name} has`

  return (
    <div className="space-y-3">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <dl className="flex min-w-0 flex-wrap gap-x-8 gap-y-2">
          {Object.entries(facts).map(([term, fact]) => (
            <div key={term} className="min-w-0">
              <dt className="text-xs text-muted">{term}</dt>
              <dd className="font-medium wrap-anywhere">{fact}</dd>
            </div>
          ))}
        </dl>
        <DownloadButton
          url={insurance.certificate_url}
          fileName={`order-${order.number}-insurance.${insurance.certificate_format}`}
        >
          Download certificate
        </DownloadButton>
      </div>
      {insurance.since_request && (
        <Notice tone="warning">
          {renterHas} {insurance.since_request} this policy since the request. It is shown here as it was
          then.
        </Notice>
      )}
      {expiresOn < fromWireDay(order.end_date) && (
        <Notice tone="warning">This policy expires before the return day.</Notice>
      )}
    </div>
  )
}
