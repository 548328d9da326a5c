import type { ReactNode } from 'react'
import { ButtonLink } from '@/components/ui/button-link'
import { Logo } from '@/components/ui/logo'
import { formatInstant } from '@/lib/calendar/format-day'
import type { OrderRecord } from '@/lib/orders/documents/order-record'
import { zoneName } from '@/lib/orders/wording'
import { PrintButton } from './print-button'

interface DocumentSheetProps {
  title: string
  record: OrderRecord
  /** The order's page. The operator has none. */
  backHref: string | null
  isDemo: boolean
  children: ReactNode
}

export function DocumentSheet({ title, record, backHref, isDemo, children }: DocumentSheetProps) {
  const { order } = record
  return (
    <>
      <div className="flex items-center justify-end px-4 py-4 sm:px-0 print:hidden">
        {backHref && (
          <ButtonLink href={backHref} variant="secondary" icon="arrow-left-02" className="mr-auto">
            Back to the order
          </ButtonLink>
        )}
        <PrintButton />
      </div>
      <article className="space-y-8 border-y bg-surface px-4 py-8 text-sm sm:rounded-card sm:border sm:p-12 sm:shadow-card print:space-y-6 print:rounded-none print:border-0 print:p-0 print:text-[0.8125rem] print:shadow-none">
        <header className="flex flex-wrap-reverse items-end justify-between gap-x-8 gap-y-4">
          <div>
            <h1 className="text-title">{title}</h1>
            <p className="mt-1 text-muted">Order no. {order.number}</p>
          </div>
          <Logo />
        </header>
        {isDemo && (
          <p className="hidden font-semibold print:block">
            Demo: the members are fictional, and no money moved.
          </p>
        )}
        {children}
        <footer className="border-t pt-4 text-xs text-muted">
          Prepared {formatInstant(record.preparedAt, order.time_zone)}. Times are {zoneName(order)}, and
          amounts are in {order.currency.toUpperCase()}.{' '}
          <span className="block">Reference {order.order_id}.</span>
        </footer>
      </article>
    </>
  )
}
