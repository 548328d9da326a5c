import { PriceBreakdown } from '@/components/pricing/price-breakdown'
import { Notice } from '@/components/ui/notice'
import { fromWireDay } from '@/lib/calendar/day'
import { formatDayLong, formatInstant } from '@/lib/calendar/format-day'
import { formatTimeOfDay } from '@/lib/calendar/time-of-day'
import { agreementTerms } from '@/lib/orders/documents/agreement-terms'
import type { OrderRecord } from '@/lib/orders/documents/order-record'
import { formatDollars } from '@/lib/pricing/money'
import { fromPriceInfo } from '@/lib/pricing/price-info'
import { DocumentSection } from './document-section'
import { Facts } from './facts'

const dayAndTime = (day: string, time: string | null) =>
  formatDayLong(fromWireDay(day)) + (time ? `, preferably ${formatTimeOfDay(time)}` : '')

export function Agreement({ record }: { record: OrderRecord }) {
  const { order, renter, owner, acceptedAt } = record
  const { preferences, currency } = order
  const request = order.events.find(({ type }) => type === 'Pending')
  const cancellation = order.events.find(({ type }) => type === 'Canceled')
  const when = (instant: string) => formatInstant(instant, order.time_zone)

  return (
    <>
      <Notice tone="warning" title="Template" className="print:border print:py-2">
        This wording is a template for the operator’s lawyer to review. It is not legal advice.
      </Notice>
      <DocumentSection title="Parties and dates">
        <Facts
          facts={{
            Owner: owner.name,
            Renter: renter.name,
            'Accepted by the owner': acceptedAt
              ? when(acceptedAt)
              : 'Not accepted, so this agreement is not in force',
            'Requested by the renter': request && when(request.at),
            'First day': dayAndTime(order.start_date, preferences.pickup_time),
            'Last day': dayAndTime(order.end_date, preferences.return_time),
            Place: record.places.join('\n'),
            'The renter’s note': preferences.note,
            Cancelled: cancellation && when(cancellation.at),
          }}
        />
      </DocumentSection>
      <DocumentSection title="What is rented">
        {order.listings.map((line) => (
          <div key={line.id} className="break-inside-avoid wrap-anywhere">
            <h3 className="font-semibold">
              {line.quantity} × {line.name}
            </h3>
            <div className="mt-0.5 whitespace-pre-line text-ink-soft">
              <p>
                {formatDollars(line.price, currency)} a day
                {line.replacement_value > 0 &&
                  `, replacement value ${formatDollars(line.replacement_value, currency)}`}
                {line.quantity > 1 && ', each'}
              </p>
              {line.kit.length > 0 && (
                <p>With: {line.kit.map(({ name, quantity }) => `${quantity} × ${name}`).join(', ')}</p>
              )}
              {line.house_rules && <p>House rules: {line.house_rules}</p>}
            </div>
          </div>
        ))}
      </DocumentSection>
      <DocumentSection title="Price">
        <PriceBreakdown
          price={fromPriceInfo(order.price_info)}
          currency={currency}
          className="break-inside-avoid"
        />
      </DocumentSection>
      <DocumentSection title="Terms">
        <ol className="list-decimal space-y-2.5 pl-5 leading-relaxed text-ink-soft marker:font-semibold marker:text-ink">
          {agreementTerms(order).map(({ title, text }) => (
            <li key={title} className="break-inside-avoid pl-1">
              <strong className="font-semibold text-ink">{title}.</strong> {text}
            </li>
          ))}
        </ol>
      </DocumentSection>
    </>
  )
}
