import type Stripe from 'stripe'
import type { Difference, Standing } from '@/lib/api/contracts/books'
import type { Database } from '@/server/platform/database/database'
import { errorCode } from '@/server/platform/error-code'
import type { Span } from '../day-sql'

/** One sum as either side records it. */
export interface Entry extends Standing {
  /** What the two sides' records of the same sum share. */
  key: string
  orderId: string | null
  providerId: string | null
  /** The payment that it came out of, which leads to the order when the provider's record names none. */
  intentId?: string
}

export interface OurEntry extends Entry {
  /** Another state at the provider that is no difference. */
  mayBe?: Standing['state']
  /** Asks the provider for this one sum, whenever it was made. */
  lookUp(stripe: Stripe): Promise<Entry[]>
}

interface Listing {
  created: { gte: number; lt: number }
  limit: number
}

/** One kind of money, and how to read each side's record of it. */
export interface Ledger {
  name: Difference['ledger']
  /** `most` bounds how many are read, over however many pages. */
  readProviders(stripe: Stripe, listing: Listing, most: number): Promise<Entry[]>
  /** Our rows of the span, and those of any age that have one of the keys. */
  readOurs(db: Database, span: Span, keys: string[], most: number): Promise<OurEntry[]>
}

/** The provider's "no such thing" is an answer. Any other error is not. */
export async function unlessMissing<Found>(request: Promise<Found[]>): Promise<Found[]> {
  try {
    return await request
  } catch (error) {
    if (errorCode(error) === 'resource_missing') return []
    throw error
  }
}
