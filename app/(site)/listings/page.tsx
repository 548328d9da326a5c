import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import { OwnListings } from '@/components/listings/own/own-listings'
import { Container } from '@/components/ui/container'
import { ownListingsPath, parseOwnListingsQuery } from '@/lib/listings/own-listings-address'
import type { RouteProps } from '@/lib/routes/route-props'
import { holidayDaysFrom } from '@/server/availability'
import { memberPageContext } from '@/server/flows/page-context'
import { listOwnListings, ownerToday } from '@/server/listings'

export const metadata: Metadata = { title: 'Listings', robots: { index: false } }

export default async function ListingsPage({ searchParams }: RouteProps) {
  const { runtime, member } = await memberPageContext()
  const query = parseOwnListingsQuery(await searchParams)
  const listings = await listOwnListings(runtime, member, query)
  if (query.page > listings.meta.last_page)
    redirect(ownListingsPath({ ...query, page: listings.meta.last_page }))
  const today = await ownerToday(runtime.db, member.id, runtime.clock.now())
  const holidayModeDays = await holidayDaysFrom(runtime.db, member.id, today)

  return (
    <Container className="max-w-4xl py-8 lg:py-12">
      <OwnListings {...listings} query={query} ownerDays={{ today, holidayModeDays }} />
    </Container>
  )
}
