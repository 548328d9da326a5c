import type { Order } from '@/lib/api/contracts/orders'
import type { Day } from '@/lib/calendar/day'
import type { Party } from '@/lib/orders/lifecycle'
import type { Price } from '@/lib/pricing/price'
import type { Outcome } from './outcome'
import type { CardMovement } from './payment-rows'

/** Instants are ISO 8601, and null for what was never verified. */
export interface Identity {
  /** The public name until the order is accepted, and from then the full one. */
  name: string
  phone: string | null
  joinedAt: string
  identityVerifiedAt: string | null
  emailVerifiedAt: string | null
  phoneVerifiedAt: string | null
}

/** What every document is drawn from. It reads the same for both parties and the operator. */
export interface OrderRecord {
  /** As its renter sees it. */
  order: Order
  renter: Identity
  owner: Identity
  acceptedAt: string | null
  /** Each different place where the order's listings are handed over. Only suburbs until it is accepted. */
  places: string[]
  preparedAt: string
}

export interface ReceiptRecord {
  /** Null until the order is accepted, and for an owner who has given no payout details. */
  supplier: Supplier | null
  price: Price
  outcome: Outcome
  movements: CardMovement[]
  dateChanges: { from: Day; to: Day; differenceCents: number }[]
}

export interface Conversation {
  /** Oldest first. */
  messages: { by: Party; at: string; text: string }[]
  /** How many earlier ones are left out. */
  omitted: number
}

/** An owner's details for a tax invoice. */
export interface Supplier {
  legalName: string
  abn: string | null
  isGstRegistered: boolean
}
