import { useState } from 'react'
import { PriceBreakdown } from '@/components/pricing/price-breakdown'
import { Button } from '@/components/ui/button'
import { ButtonLink } from '@/components/ui/button-link'
import { Card } from '@/components/ui/card'
import { Notice } from '@/components/ui/notice'
import type { CartGroup } from '@/lib/api/contracts/cart'
import { fromPriceInfo } from '@/lib/pricing/price-info'
import { routes } from '@/lib/routes/routes'
import { CartLine } from './cart-line'
import { ChangeDatesDialog } from './change-dates-dialog'
import { GroupOwner } from './group-owner'
import { MeetRequirement } from './meet-requirement'
import { NextFreeDates } from './next-free-dates'
import { RentalDates } from './rental-dates'
import { WayRoundBlock } from './way-round-block'

export function CartGroupCard({ group }: { group: CartGroup }) {
  const [isChangingDates, setChangingDates] = useState(false)
  const unmet = group.unmet_requirement
  const hasLineProblem = !unmet && !group.blocked_by && group.listings.some((line) => line.problem)
  const freeDates = hasLineProblem ? null : group.next_free_dates

  return (
    <Card
      as="section"
      aria-label={`From ${group.lessor.name}, ${group.start_date} to ${group.end_date}`}
      className="grid grid-cols-1 overflow-hidden p-0 lg:grid-cols-[minmax(0,1fr)_22rem]"
    >
      <div className="px-4 pt-4 sm:px-6 sm:pt-6">
        <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3 border-b pb-4">
          <GroupOwner owner={group.lessor} />
          <div className="flex items-center justify-between gap-3 max-sm:w-full">
            <RentalDates rental={group} className="font-medium" />
            <Button variant="secondary" size="sm" className="shrink-0" onClick={() => setChangingDates(true)}>
              <span>
                Change <span className="max-xs:sr-only">dates</span>
              </span>
            </Button>
          </div>
        </div>
        <ul className="divide-y">
          {group.listings.map((line) => (
            <CartLine key={`${line.id} ${group.start_date} ${group.end_date}`} group={group} line={line} />
          ))}
        </ul>
      </div>

      <div className="space-y-4 bg-sunken/50 p-4 max-lg:border-t sm:p-6 lg:border-l">
        <PriceBreakdown price={fromPriceInfo(group.price_info)} currency={group.currency} />
        {group.problem ? (
          <>
            <Notice
              tone="warning"
              action={
                group.blocked_by ? (
                  <WayRoundBlock group={group} />
                ) : unmet ? (
                  <MeetRequirement requirement={unmet} />
                ) : (
                  freeDates && <NextFreeDates group={group} dates={freeDates} />
                )
              }
            >
              {hasLineProblem ? 'Change the dates or the marked items to check out.' : group.problem}
            </Notice>
            <Button size="lg" fullWidth disabled>
              Checkout
            </Button>
          </>
        ) : (
          <>
            <ButtonLink href={routes.checkout(group.id)} size="lg" fullWidth>
              Checkout
            </ButtonLink>
            <p className="text-center text-xs text-balance text-muted">
              You are charged only if {group.lessor.name} accepts.
            </p>
          </>
        )}
      </div>

      {isChangingDates && <ChangeDatesDialog group={group} onClose={() => setChangingDates(false)} />}
    </Card>
  )
}
