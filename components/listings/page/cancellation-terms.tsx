import { CANCELLATION_HOURS } from '@/lib/orders/cancellation-terms'

const { fullRefundNotice, halfRefundNotice, grace } = CANCELLATION_HOURS

const TERMS = [
  { notice: `${fullRefundNotice} hours or more`, refund: 'Everything back' },
  { notice: `${halfRefundNotice} to ${fullRefundNotice} hours`, refund: 'Half the rent back' },
  { notice: `Under ${halfRefundNotice} hours`, refund: 'No rent back' },
]

export function CancellationTerms() {
  return (
    <>
      <dl className="grid rounded-card border bg-surface max-sm:divide-y sm:grid-cols-3 sm:divide-x">
        {TERMS.map(({ notice, refund }) => (
          <div key={notice} className="items-baseline justify-between gap-4 p-4 max-sm:flex">
            <dt className="text-sm text-muted">{notice}</dt>
            <dd className="font-semibold sm:mt-1">{refund}</dd>
          </div>
        ))}
      </dl>
      <p className="mt-4 text-sm leading-relaxed text-muted">
        Notice is counted to the start of the pickup day. You also get everything back if you cancel before
        the pickup day and within {grace} hours of the owner accepting, or if the owner cancels. Otherwise,
        with under {fullRefundNotice} hours’ notice the community fee is kept. A deposit always comes back
        when you cancel.
      </p>
    </>
  )
}
