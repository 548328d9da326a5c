import type { Currency } from '@/lib/pricing/money'

/** The settings that the root layout hands to the browser. They are read at run time, so one build serves any site. */
export interface PublicSettings {
  isDemo: boolean
  currency: Currency
  /** Empty when the API is on the site's own address. */
  apiBaseUrl: string
  cookieDomain: string | null
  ownerCommissionPercent: number
  depositCostPercent: number
  /** Null when maps show only the bundled outline. Without a credit of their own, tiles are OpenStreetMap's. */
  mapTiles: { url: string; credit: string | null } | null
  /** Null when maps are drawn by Leaflet. */
  googleMaps: { key: string; mapId: string } | null
  /** Null when live updates come from the built-in endpoint. */
  pusher: { key: string; cluster: string } | null
  /** Each of these three is null while its keys are not set. */
  captcha: { key: string; version: number } | null
  googleClientId: string | null
  facebook: { appId: string; version: string } | null
  /** Null when payments go to the built-in sandbox. */
  stripePublishableKey: string | null
}
