import { AppLink } from '@/components/ui/app-link'
import { Badge } from '@/components/ui/badge'
import { Panel } from '@/components/ui/panel'
import { TextLink } from '@/components/ui/text-link'
import type { Earnings } from '@/lib/api/contracts/books'
import { wireRange } from '@/lib/calendar/day'
import { formatDayRange } from '@/lib/calendar/format-day'
import { formatCents, type Currency } from '@/lib/pricing/money'
import { routes } from '@/lib/routes/routes'

export function UpcomingOrders({ earnings, currency }: { earnings: Earnings; currency: Currency }) {
  const { upcoming_orders: orders, upcoming_count: count } = earnings
  if (count === 0) return null
  return (
    <Panel title="Coming up" description="Each is paid once its rental is complete.">
      <ul className="-my-3 divide-y">
        {orders.map((order) => (
          <li key={order.order_id} className="relative flex items-center justify-between gap-4 py-3 text-sm">
            <div className="min-w-0">
              <AppLink
                href={routes.lending(order.order_id)}
                className="line-clamp-2 font-semibold wrap-anywhere after:absolute after:inset-0 hover:underline"
              >
                {order.title}
              </AppLink>
              <p className="mt-0.5 flex flex-wrap items-center gap-x-2 gap-y-1 text-muted">
                {formatDayRange(wireRange(order))}{' '}
                {order.status === 'Disputed' && <Badge tone="danger">In dispute</Badge>}
              </p>
            </div>
            <p className="font-semibold tabular-nums">{formatCents(order.amount, currency)}</p>
          </li>
        ))}
      </ul>
      {count > orders.length && (
        <p className="pt-3 text-sm">
          <TextLink href={routes.lendingsTab('active')}>See all {count} in Lendings</TextLink>
        </p>
      )}
    </Panel>
  )
}
