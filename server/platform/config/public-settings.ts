import type { PublicSettings } from '@/lib/public-settings'
import type { Config } from './read-config'

export const publicSettings = (config: Config): PublicSettings => ({
  isDemo: config.isDemo,
  currency: config.currency,
  apiBaseUrl: config.apiBaseUrl ?? '',
  cookieDomain: config.cookieDomain ?? null,
  ownerCommissionPercent: config.ownerCommissionPercent,
  mapTiles: config.mapTiles,
  googleMaps: config.googleMaps ?? null,
  pusher: config.pusher ? { key: config.pusher.key, cluster: config.pusher.cluster } : null,
  stripePublishableKey: config.stripe?.publishableKey ?? null,
})
