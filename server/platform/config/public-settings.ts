import type { PublicSettings } from '@/lib/site/public-settings'
import type { Config } from './read-config'

export const publicSettings = (config: Config): PublicSettings => ({
  isDemo: config.isDemo,
  currency: config.currency,
  apiBaseUrl: config.apiBaseUrl ?? '',
  cookieDomain: config.cookieDomain ?? null,
  ownerCommissionPercent: config.ownerCommissionPercent,
  depositCostPercent: config.depositCostPercent,
  mapTiles: config.mapTiles,
  googleMaps: config.googleMaps ?? null,
  pusher: config.pusher ? { key: config.pusher.key, cluster: config.pusher.cluster } : null,
  captcha: config.captcha ? { key: config.captcha.siteKey, version: 3 } : null,
  googleClientId: config.googleClientId ?? null,
  facebook: config.facebook ? { appId: config.facebook.appId, version: config.facebook.version } : null,
  stripePublishableKey: config.stripe?.publishableKey ?? null,
})
