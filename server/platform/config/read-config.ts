import { resolve } from 'node:path'
import { startupProblem } from '../startup-problem'
import { settingsSchema, type Settings } from './settings'

type SettingName = keyof Settings

const STRIPE_SETTINGS = ['STRIPE_SECRET_KEY', 'STRIPE_PUBLISHABLE_KEY', 'STRIPE_WEBHOOK_SECRET'] as const
const MAIL_SETTINGS = ['SMTP_URL', 'MAIL_FROM'] as const
const LIVE_SETTINGS = ['SITE_URL', 'DATABASE_URL', ...STRIPE_SETTINGS, ...MAIL_SETTINGS] as const

const OPENSTREETMAP_TILES = 'https://tile.openstreetmap.org/{z}/{x}/{y}.png'

const list = (items: string[]) => new Intl.ListFormat('en-AU').format(items)

function parseSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(environment).flatMap(([name, value]) =>
    value?.trim() ? [[name, value.trim()]] : [],
  )
  const parsed = settingsSchema.safeParse(Object.fromEntries(given))
  if (parsed.success) return parsed.data

  // Values stay out of the sentence: some are secrets.
  const problems = parsed.error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}`)
  throw startupProblem(`The setting ${problems.join('; ')}.`)
}

function requireAll(settings: Settings, names: readonly SettingName[], subject: string) {
  const missing = names.filter((name) => settings[name] === undefined)
  if (missing.length > 0) throw startupProblem(`${subject} also needs ${list(missing)} to be set.`)
}

function requireWholeGroups(settings: Settings) {
  if (settings.APP_MODE === 'live') requireAll(settings, LIVE_SETTINGS, 'Live mode')
  if (STRIPE_SETTINGS.some((name) => settings[name])) requireAll(settings, STRIPE_SETTINGS, 'Stripe')
  if (settings.SMTP_URL) requireAll(settings, MAIL_SETTINGS, 'Sending e-mail')
  if (settings.GOOGLE_MAPS_API_KEY) requireAll(settings, ['GOOGLE_MAPS_MAP_ID'], 'Google Maps')
  if (settings.API_BASE_URL) requireAll(settings, ['SITE_URL'], 'API_BASE_URL')
}

function stripeKeys(settings: Settings) {
  const { STRIPE_SECRET_KEY: secretKey, STRIPE_PUBLISHABLE_KEY: publishableKey } = settings
  const { STRIPE_WEBHOOK_SECRET: webhookSecret } = settings
  if (!secretKey || !publishableKey || !webhookSecret) return undefined

  // Anyone may log in as a demo member, so a demo must never move real money.
  if (settings.APP_MODE === 'demo' && secretKey.includes('_live_')) {
    throw startupProblem(
      'Demo mode takes only a test key as STRIPE_SECRET_KEY; set APP_MODE=live to use a live one.',
    )
  }
  return {
    secretKey,
    publishableKey,
    webhookSecret,
    accountEventsSecret: settings.STRIPE_ACCOUNT_EVENTS_SECRET,
  }
}

function mapTiles({ MAP_TILE_URL: url = OPENSTREETMAP_TILES, MAP_TILE_CREDIT: credit }: Settings) {
  return url === 'off' ? null : { url, credit: credit ?? null }
}

function localAddress(host: string, port: number) {
  const reachable = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`
}

export function readConfig(environment: Record<string, string | undefined>) {
  const settings = parseSettings(environment)
  requireWholeGroups(settings)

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
    currency: settings.CURRENCY,
    ownerCommissionPercent: settings.OWNER_COMMISSION_PERCENT,
    stripe: stripeKeys(settings),
    smtp: smtpUrl && mailFrom ? { url: smtpUrl, from: mailFrom } : undefined,
    mapTiles: mapTiles(settings),
    googleMaps: mapsKey && mapId ? { key: mapsKey, mapId } : undefined,
    socialLinks: settings.SOCIAL_LINKS ?? [],
    contactEmail: settings.CONTACT_EMAIL,
    contentUrl: settings.CONTENT_URL?.replace(/\/$/, ''),
    seedsDemo: isDemo && settings.DEMO_SEED === 'on',
    // A line per request would scroll the demo's address and logins off the screen.
    logLevel: settings.LOG_LEVEL ?? (isDemo ? 'warn' : 'info'),
  }
}

export type Config = ReturnType<typeof readConfig>
