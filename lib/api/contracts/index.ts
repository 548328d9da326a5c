import type { z } from 'zod'
import { accountContracts } from './accounts'
import { adminContentContracts } from './admin-content'
import { booksContracts } from './books'
import { calendarContracts } from './calendar'
import { calendarSyncContracts } from './calendar-sync'
import { cartContracts } from './cart'
import { consoleContracts } from './console'
import { contentContracts } from './content'
import { demoContracts } from './demo'
import { entryContracts } from './entry'
import { favouriteContracts } from './favourites'
import { inventoryContracts } from './inventory'
import { listingHintContracts } from './listing-hints'
import { listingContracts } from './listings'
import { messagingContracts } from './messaging'
import { notificationContracts } from './notifications'
import { moderationContracts } from './moderation'
import { orderContracts } from './orders'
import { claimContracts } from './orders-claims'
import { dateChangeContracts } from './orders-date-changes'
import { evidenceContracts } from './orders-evidence'
import { orderInsuranceContracts } from './orders-insurance'
import { orderOperatorContracts } from './orders-operator'
import { ownDataContracts } from './own-data'
import { payoutContracts } from './payouts'
import { photoContracts } from './photos'
import { placeContracts } from './places'
import { reportContracts } from './reports'
import { profileSettingsContracts } from './profile-settings'
import { reviewContracts } from './reviews'
import { searchContracts } from './search'
import { siteContracts } from './site'
import { verificationContracts } from './verification'

/** Every call, keyed by its method and path. Browser code imports this as a type only, to leave zod behind. */
export const contracts = {
  ...siteContracts,
  ...accountContracts,
  ...verificationContracts,
  ...profileSettingsContracts,
  ...entryContracts,
  ...ownDataContracts,
  ...placeContracts,
  ...photoContracts,
  ...listingContracts,
  ...listingHintContracts,
  ...inventoryContracts,
  ...calendarContracts,
  ...calendarSyncContracts,
  ...searchContracts,
  ...cartContracts,
  ...orderContracts,
  ...evidenceContracts,
  ...orderInsuranceContracts,
  ...claimContracts,
  ...dateChangeContracts,
  ...orderOperatorContracts,
  ...reviewContracts,
  ...reportContracts,
  ...moderationContracts,
  ...consoleContracts,
  ...payoutContracts,
  ...messagingContracts,
  ...notificationContracts,
  ...contentContracts,
  ...adminContentContracts,
  ...booksContracts,
  ...favouriteContracts,
  ...demoContracts,
}

export type Contracts = typeof contracts
export type Call = keyof Contracts

/** A call's body as its handler receives it, for the function that does the work. */
export type BodyOf<C extends Call> = Contracts[C] extends { body: infer Body } ? z.output<Body> : never
