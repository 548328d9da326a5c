export interface Rental {
  id: string
  renter: string
  owner: string
  chatId: number
  endDay: string
  cents: number
  /** The last status that the site reported. */
  status: string
  isOver?: boolean
}

/** What the site told members that it had done. Nothing is written here before its answer. */
export const nothingAcknowledged = () => ({
  rentals: [] as Rental[],
  messages: [] as { id: number; text: string }[],
  photos: [] as { url: string; token: string }[],
  refusedBookings: 0,
})

export type Acknowledged = ReturnType<typeof nothingAcknowledged>
