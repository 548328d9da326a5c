import { useEffect, useRef } from 'react'
import { useShowAlert } from '@/hooks/ui/app-context'
import type { Booking } from '@/lib/api/contracts/calendar'

const WARNING = 'You have a booking on those days, and it still stands. It is listed above the calendar.'

/** On a phone, the list of clashes is screens away from the controls that cause one. */
export function useWarnOfNewClashes(bookings: readonly Booking[]) {
  const showAlert = useShowAlert()
  const count = bookings.filter(({ is_clash }) => is_clash).length
  const known = useRef(count)

  useEffect(() => {
    if (count > known.current) showAlert({ type: 'error', text: WARNING })
    known.current = count
  }, [count, showAlert])
}
