import { useEffect, useRef } from 'react'
import { Notice } from '@/components/ui/notice'
import { TextLink } from '@/components/ui/text-link'
import type { Clash } from '@/lib/api/contracts/listings'
import { wireRange } from '@/lib/calendar/day'
import { formatDayRange } from '@/lib/calendar/format-day'
import { routes } from '@/lib/routes/routes'
import { countOf } from '@/lib/text/count-of'

const REASONS = {
  blocked: 'includes a day that you blocked',
  quantity: 'more units are booked than you list',
}

export function ClashNotice({ clashes, className }: { clashes: readonly Clash[]; className?: string }) {
  const box = useRef<HTMLDivElement>(null)
  // The button that caused a clash may be a long way down the page.
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'center' })
  }, [clashes])
  if (clashes.length === 0) return null

  return (
    <div ref={box} className={className}>
      <Notice
        tone="warning"
        title={`${countOf(clashes.length, 'booking clashes', 'bookings clash')} with your changes`}
        action={<TextLink href={routes.lendingsTab('all')}>Go to Lendings</TextLink>}
      >
        <ul className="mb-2 list-disc pl-5">
          {clashes.map((clash) => (
            <li key={`${clash.order_id} ${clash.listing_id}`}>
              {clash.listing_name}, {formatDayRange(wireRange(clash))}: {REASONS[clash.reason]}
            </li>
          ))}
        </ul>
        Nothing has been cancelled. If you cannot go ahead, decline or cancel the order yourself.
      </Notice>
    </div>
  )
}
