import { useSearchParams } from 'next/navigation'
import { useState } from 'react'
import { useCart } from '@/hooks/cart/use-cart'
import type { CartGroup } from '@/lib/api/contracts/cart'
import type { PublicListing } from '@/lib/api/contracts/listings'
import { fromWireDay, wireRange } from '@/lib/calendar/day'
import type { RangeSelection } from '@/lib/calendar/selection'
import { listingPath, parseRentalChoice, type RentalChoice } from '@/lib/listings/listing-address'

const wholeRange = (selection: RangeSelection | null) =>
  selection?.end ? { start: selection.start, end: selection.end } : undefined

/** The renter's own choice comes first, then the address's, then the dates they already have with this owner. */
export function useRentalChoice(listing: PublicListing) {
  // Not a prop: going back restores the page as it was first rendered, but with its latest address.
  const fromAddress = parseRentalChoice(Object.fromEntries(useSearchParams()), listing.quantity)
  const { data: cart = [] } = useCart()
  // Undefined until the renter has a say; null once they have cleared the dates.
  const [ownSelection, setOwnSelection] = useState<RangeSelection | null | undefined>(fromAddress.dates)
  const [ownQuantity, setOwnQuantity] = useState(fromAddress.quantity)

  const lineIn = (group?: CartGroup) => group?.listings.find(({ id }) => id === listing.id)
  const groups = cart.filter(
    (group) => group.lessor.id === listing.owner.id && wireRange(group).start >= fromWireDay(group.today),
  )
  const suggested = groups.find(lineIn) ?? groups[0]
  const suggestedDates = suggested ? wireRange(suggested) : null

  const selection = ownSelection === undefined ? suggestedDates : ownSelection
  const dates = wholeRange(selection)
  const group = groups.find((candidate) => {
    const { start, end } = wireRange(candidate)
    return lineIn(candidate) && start === dates?.start && end === dates.end
  })
  const quantityInCart = lineIn(group)?.quantity
  const quantity = ownQuantity ?? quantityInCart ?? 1

  const remember = (choice: RentalChoice) =>
    window.history.replaceState(null, '', listingPath(listing, choice))

  return {
    selection,
    dates,
    quantity,
    suggestedDates,
    isSuggested: ownSelection === undefined && suggestedDates !== null,
    /** The cart group that already holds exactly this choice. */
    groupInCart: quantityInCart === quantity ? group : undefined,
    select: (next: RangeSelection | null) => {
      setOwnSelection(next)
      remember({ dates: wholeRange(next), quantity: ownQuantity })
    },
    setQuantity: (next: number) => {
      setOwnQuantity(next)
      remember({ dates, quantity: next })
    },
  }
}
