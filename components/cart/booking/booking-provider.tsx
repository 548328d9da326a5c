'use client'

import type { ReactNode } from 'react'
import { BookingContext, useBookingState, type BookingStart } from '@/hooks/cart/booking/use-booking'

/** The calendar, the card and the phone's bar sit far apart on the page and share one choice. */
export function BookingProvider({ children, ...start }: BookingStart & { children: ReactNode }) {
  return <BookingContext value={useBookingState(start)}>{children}</BookingContext>
}
