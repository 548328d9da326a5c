import type { Currency } from './money'

/** The settings that the root layout hands to the browser. They are read at run time, so one build serves any site. */
export interface PublicSettings {
  isDemo: boolean
  currency: Currency
  /** Empty when the API is on the site's own address. */
  apiBaseUrl: string
  cookieDomain: string | null
  ownerCommissionPercent: number
  /** Null when payments go to the built-in sandbox. */
  stripePublishableKey: string | null
}
