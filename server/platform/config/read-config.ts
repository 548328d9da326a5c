import { resolve } from 'node:path'
import { startupProblem } from '../startup-problem'
import { unfinishedGroups, unstatedChoices } from './setting-groups'
import { settingsSchema, type Settings } from './settings'

const OPENSTREETMAP_TILES = 'https://tile.openstreetmap.org/{z}/{x}/{y}.png'

const PLAIN_HTTP_OFF_THIS_MACHINE = /^http:\/\/(?!(127\.0\.0\.1|localhost|\[::1\])(:\d+)?\/?$)/i

const isLiveKey = (key = '') => key.includes('_live_')

function liveProblems(given: Record<string, string | undefined>) {
  const { STRIPE_SECRET_KEY: secretKey, STRIPE_PUBLISHABLE_KEY: publishableKey } = given
  const problems = []
  if (secretKey && publishableKey && isLiveKey(secretKey) !== isLiveKey(publishableKey))
    problems.push('STRIPE_SECRET_KEY and STRIPE_PUBLISHABLE_KEY must both be live keys or both be test keys.')
  for (const name of ['SITE_URL', 'API_BASE_URL']) {
    if (isLiveKey(secretKey) && PLAIN_HTTP_OFF_THIS_MACHINE.test(given[name] ?? ''))
      problems.push(`With a live Stripe key, ${name} must use https.`)
  }
  if (given.RATE_LIMITS === 'off') problems.push('RATE_LIMITS=off is allowed in demo mode only.')
  return [...problems, ...unstatedChoices(given)]
}

function modeProblems(given: Record<string, string | undefined>) {
  const { APP_MODE = 'demo', STRIPE_SECRET_KEY } = given
  // Anyone may log in as a demo member, so a demo must never move real money.
  if (APP_MODE === 'demo' && isLiveKey(STRIPE_SECRET_KEY))
    return ['Demo mode takes only a test key as STRIPE_SECRET_KEY; set APP_MODE=live to use a live one.']
  return APP_MODE === 'live' ? liveProblems(given) : []
}

/** Reports every problem at once, a line for each. Values stay out of the sentences: some are secrets. */
function parseSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.fromEntries(
    Object.entries(environment).flatMap(([name, value]) =>
      value?.trim() ? [[name, value.trim()] as const] : [],
    ),
  )
  const parsed = settingsSchema.safeParse(given)
  const malformed = parsed.error?.issues.map(
    ({ path, message }) => `The setting ${String(path[0])} ${message}.`,
  )
  const problems = [...(malformed ?? []), ...unfinishedGroups(given), ...modeProblems(given)]
  if (parsed.success && problems.length === 0) return parsed.data
  throw startupProblem(problems.join('\n'))
}

function stripeKeys(settings: Settings) {
  const { STRIPE_SECRET_KEY: secretKey, STRIPE_PUBLISHABLE_KEY: publishableKey } = settings
  const { STRIPE_WEBHOOK_SECRET: webhookSecret } = settings
  if (!secretKey || !publishableKey || !webhookSecret) return undefined

  return {
    secretKey,
    publishableKey,
    isLive: isLiveKey(secretKey),
    webhookSecret,
    accountEventsSecret: settings.STRIPE_ACCOUNT_EVENTS_SECRET,
    apiUrl: settings.STRIPE_API_URL,
  }
}

function s3Bucket(settings: Settings) {
  const { S3_BUCKET: bucket, S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } = settings
  if (!bucket || !accessKeyId || !secretAccessKey) return undefined
  return { bucket, accessKeyId, secretAccessKey, region: settings.S3_REGION, endpoint: settings.S3_ENDPOINT }
}

function twilioAccount(settings: Settings) {
  const { TWILIO_ACCOUNT_SID: accountSid, TWILIO_AUTH_TOKEN: authToken, TWILIO_FROM: from } = settings
  return accountSid && authToken && from ? { accountSid, authToken, from } : undefined
}

function pusherAccount(settings: Settings) {
  const { PUSHER_APP_ID: appId, PUSHER_KEY: key, PUSHER_SECRET: secret, PUSHER_CLUSTER: cluster } = settings
  return appId && key && secret ? { appId, key, secret, cluster } : undefined
}

function entrySettings(settings: Settings) {
  const { RECAPTCHA_SITE_KEY: siteKey, RECAPTCHA_SECRET_KEY: secretKey } = settings
  const { FACEBOOK_APP_ID: appId, FACEBOOK_APP_SECRET: appSecret } = settings
  return {
    limitsRates: settings.RATE_LIMITS === 'on',
    trustedProxies: settings.TRUSTED_PROXIES ?? [],
    captcha:
      siteKey && secretKey ? { siteKey, secretKey, minScore: settings.RECAPTCHA_MIN_SCORE } : undefined,
    googleClientId: settings.GOOGLE_CLIENT_ID,
    facebook: appId && appSecret ? { appId, appSecret, version: settings.FACEBOOK_API_VERSION } : undefined,
  }
}

/** OpenStreetMap's volunteers serve light use only, so a live site gets their tiles only by naming them. */
function mapTiles({ APP_MODE, MAP_TILE_URL, MAP_TILE_CREDIT: credit }: Settings) {
  const url = MAP_TILE_URL ?? (APP_MODE === 'demo' ? OPENSTREETMAP_TILES : 'off')
  return url === 'off' ? null : { url, credit: credit ?? null }
}

function localAddress(host: string, port: number) {
  const reachable = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`
}

export function readConfig(environment: Record<string, string | undefined>) {
  const settings = parseSettings(environment)

  const isDemo = settings.APP_MODE === 'demo'
  const host = settings.HOST ?? (isDemo ? '127.0.0.1' : '0.0.0.0')
  const { SMTP_URL: smtpUrl, MAIL_FROM: mailFrom } = settings
  const { GOOGLE_MAPS_API_KEY: mapsKey, GOOGLE_MAPS_MAP_ID: mapId } = settings

  return {
    isDemo,
    host,
    port: settings.PORT,
    siteUrl: settings.SITE_URL ?? localAddress(host, settings.PORT),
    apiBaseUrl: settings.API_BASE_URL,
    cookieDomain: settings.COOKIE_DOMAIN,
    dataDir: resolve(settings.DATA_DIR),
    databaseUrl: settings.DATABASE_URL,
    databaseConnections: settings.DATABASE_CONNECTIONS,
    databaseQuerySeconds: settings.DATABASE_QUERY_SECONDS,
    s3: s3Bucket(settings),
    currency: settings.CURRENCY,
    ownerCommissionPercent: settings.OWNER_COMMISSION_PERCENT,
    depositCostPercent: settings.DEPOSIT_COST_PERCENT,
    stripe: stripeKeys(settings),
    smtp: smtpUrl && mailFrom ? { url: smtpUrl, from: mailFrom } : undefined,
    twilio: twilioAccount(settings),
    pusher: pusherAccount(settings),
    mapTiles: mapTiles(settings),
    googleMaps: mapsKey && mapId ? { key: mapsKey, mapId } : undefined,
    ...entrySettings(settings),
    socialLinks: settings.SOCIAL_LINKS ?? [],
    contactEmail: settings.CONTACT_EMAIL,
    contentUrl: settings.CONTENT_URL?.replace(/\/$/, ''),
    metricsToken: settings.METRICS_TOKEN,
    seedsDemo: isDemo && settings.DEMO_SEED === 'on',
    // A line per request would scroll the demo's address and logins off the screen.
    logLevel: settings.LOG_LEVEL ?? (isDemo ? 'warn' : 'info'),
  }
}

export type Config = ReturnType<typeof readConfig>
