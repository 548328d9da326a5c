import type { Metadata } from 'next'
import { OwnerCalendar } from '@/components/availability/owner-calendar'
import { SearchByDates } from '@/components/availability/search-by-dates'
import { Container } from '@/components/ui/container'
import { Notice } from '@/components/ui/notice'
import { TextLink } from '@/components/ui/text-link'
import { todayIn } from '@/lib/calendar/day'
import { DEFAULT_TIME_ZONE } from '@/lib/places/default-location'
import { noticeRoutes } from '@/lib/routes/notice-routes'
import { routes } from '@/lib/routes/routes'
import { readOwnerCalendar } from '@/server/flows/owner-calendar'
import { pageContext } from '@/server/flows/page-context'

export const metadata: Metadata = {
  title: 'Calendar',
  description: 'Choose your dates and see the camera gear and studios that are free to rent.',
  alternates: { canonical: routes.calendar },
}

export default async function CalendarPage() {
  const { runtime, member } = await pageContext()
  const calendar = member && (await readOwnerCalendar(runtime, member.id))

  return (
    <Container className="py-8 lg:py-12">
      {calendar?.listings.length ? (
        <OwnerCalendar initial={calendar} />
      ) : (
        <>
          {member && (
            <Notice className="mx-auto mb-6 max-w-calendar-popup">
              Your lendings and blocked days appear here once you{' '}
              <TextLink href={routes.addNew}>add a listing</TextLink>.
            </Notice>
          )}
          <SearchByDates today={todayIn(DEFAULT_TIME_ZONE, runtime.clock.now())} />
          {member && (
            <p className="mt-6 text-center text-sm">
              <TextLink href={noticeRoutes.calendarSync}>See your rentals in your own calendar</TextLink>
            </p>
          )}
        </>
      )}
    </Container>
  )
}
