import { createContext, use } from 'react'
import { useRefreshCart } from '@/hooks/cart/use-cart-changes'
import { useApi, useOpenPopup, useProfile } from '@/hooks/ui/app-context'
import { useGoTo } from '@/hooks/ui/use-go-to'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import { messageOf } from '@/lib/api/api-error'
import type { PublicListing } from '@/lib/api/contracts/listings'
import { countDays, eachDay, toWireDates, type DayRange } from '@/lib/calendar/day'
import type { CalendarRules } from '@/lib/calendar/day-status'
import { rentalDatesProblem } from '@/lib/calendar/rental-dates'
import { priceRental } from '@/lib/pricing/price-rental'
import { routes } from '@/lib/routes/routes'
import { useCalendarRules, type InitialAvailability } from './use-calendar-rules'
import { useRentalChoice } from './use-rental-choice'

export interface BookingStart {
  listing: PublicListing
  initial: InitialAvailability
}

function problemWith(dates: DayRange, quantity: number, rules: CalendarRules) {
  const problem = rentalDatesProblem(dates, rules)
  if (problem || !eachDay(dates).some((day) => rules.blocked.has(day))) return problem
  return quantity > 1
    ? `${quantity} are not available on all of those days`
    : 'Some of those days are not available'
}

export function useBookingState({ listing, initial }: BookingStart) {
  const api = useApi()
  const goTo = useGoTo()
  const refreshCart = useRefreshCart()
  const profile = useProfile()
  const openPopup = useOpenPopup()
  const choice = useRentalChoice(listing)
  const { dates, quantity } = choice
  const { rules, refresh } = useCalendarRules(listing, quantity, initial)

  const adding = useSingleMutation({
    mutationFn: (range: DayRange) =>
      api('POST /api/cart', { body: { listing_id: listing.id, ...toWireDates(range), quantity } }),
    async onSuccess(group) {
      await refreshCart()
      goTo(routes.checkout(group.id))
    },
    onError: () => void refresh(),
  })

  // The renter's own checkout may be what holds the days, so a choice already in the cart is left to the cart to judge.
  const problem = dates && !choice.groupInCart ? problemWith(dates, quantity, rules) : null
  const price =
    dates && !problem
      ? priceRental({
          lines: [{ price: listing.price, deposit: listing.deposit, quantity }],
          days: countDays(dates),
          studentPercent: profile?.is_student ? listing.student_discount : 0,
          chargeEveryDay: listing.charge_every_day,
        })
      : null

  const forgettingRefusal =
    <Value>(change: (value: Value) => void) =>
    (value: Value) => {
      adding.reset()
      change(value)
    }

  return {
    ...choice,
    select: forgettingRefusal(choice.select),
    setQuantity: forgettingRefusal(choice.setQuantity),
    listing,
    rules,
    price,
    problem: adding.error ? messageOf(adding.error) : problem,
    isOwn: profile?.id === listing.owner.id,
    // Success lasts until the checkout has opened.
    isAdding: adding.isPending || adding.isSuccess,
    addToCart: () => {
      if (!profile) openPopup({ name: 'login' })
      else if (dates) adding.mutate(dates)
    },
  }
}

export const BookingContext = createContext<ReturnType<typeof useBookingState> | null>(null)

export function useBooking() {
  const booking = use(BookingContext)
  if (!booking) throw new Error('This component must be rendered inside <BookingProvider>.')
  return booking
}
