import { Notice } from '@/components/ui/notice'
import { todayIn, wireRange } from '@/lib/calendar/day'
import { formatDay, formatDayRange } from '@/lib/calendar/format-day'
import type { OrderRecord, ReceiptRecord } from '@/lib/orders/documents/order-record'
import { paymentRows } from '@/lib/orders/documents/payment-rows'
import { receiptRows } from '@/lib/orders/documents/receipt'
import { formatAbn } from '@/lib/payments/abn'
import { BRAND_NAME } from '@/lib/site/brand'
import { AmountTable } from './amount-table'
import { DocumentSection } from './document-section'
import { Facts } from './facts'

export function Receipt({ record, receipt }: { record: OrderRecord; receipt: ReceiptRecord }) {
  const { order, acceptedAt } = record
  const { currency, time_zone: timeZone } = order
  const { supplier, price, outcome } = receipt
  if (!acceptedAt) {
    return <Notice title="Nothing has been charged">A card is charged only when the owner accepts.</Notice>
  }

  const isGstRegistered = supplier?.isGstRegistered ?? false
  const rows = receiptRows({ lines: order.listings, price, currency, outcome, isGstRegistered })
  const dateChanges = receipt.dateChanges.map(({ from, to, differenceCents }) => ({
    label: `Last day moved from ${formatDay(from)} to ${formatDay(to)}`,
    cents: differenceCents,
  }))

  return (
    <>
      <Facts
        facts={{
          From:
            (supplier?.legalName ?? record.owner.name) +
            (supplier?.abn ? `\nABN ${formatAbn(supplier.abn)}` : ''),
          To: record.renter.name,
          'Date of issue': formatDay(todayIn(timeZone, new Date(acceptedAt))),
          'Rental dates':
            formatDayRange(wireRange(order)) + (order.status === 'Canceled' ? ', cancelled' : ''),
        }}
      />
      <DocumentSection title="Rental">
        <AmountTable rows={rows.rental} currency={currency} />
        <p className="text-xs text-muted">
          {BRAND_NAME} collects the rent for the owner.{' '}
          {isGstRegistered ? 'The GST shown is on the rent alone.' : 'The rent includes no GST.'}
        </p>
      </DocumentSection>
      {dateChanges.length > 0 && (
        <DocumentSection title="Date changes, included above">
          <AmountTable rows={dateChanges} currency={currency} />
        </DocumentSection>
      )}
      {rows.deposit.length > 0 && (
        <DocumentSection title="Deposit, outside GST">
          <AmountTable rows={rows.deposit} currency={currency} />
        </DocumentSection>
      )}
      <DocumentSection title="Payments">
        <AmountTable rows={paymentRows(receipt.movements, timeZone)} currency={currency} />
      </DocumentSection>
    </>
  )
}
