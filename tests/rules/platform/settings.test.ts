import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { publicSettings } from '@/server/platform/config/public-settings'
import { readConfig } from '@/server/platform/config/read-config'
import { settingsSchema } from '@/server/platform/config/settings'
import { contentSecurityPolicy } from '@/server/platform/http/content-security-policy'

const stripe = {
  STRIPE_SECRET_KEY: 'sk_test_1',
  STRIPE_PUBLISHABLE_KEY: 'pk_test_1',
  STRIPE_WEBHOOK_SECRET: 'whsec_1',
}

describe('settings', () => {
  it('make a demo on loopback when there are none, or only blank ones', () => {
    expect(readConfig({ PORT: ' ', DATABASE_URL: '' })).toMatchObject({
      isDemo: true,
      host: '127.0.0.1',
      siteUrl: 'http://127.0.0.1:3000',
      currency: 'usd',
      databaseUrl: undefined,
    })
  })

  it.each([
    [{ PORT: '80a' }, 'The setting PORT must be a whole number from 1 to 65535.'],
    [{ CURRENCY: 'nzd' }, 'The setting CURRENCY must be one of usd, aud.'],
    [
      { SITE_URL: 'example.com' },
      'The setting SITE_URL must be an address without a path, like https://example.com.',
    ],
    [{ STRIPE_SECRET_KEY: 'pk_secret' }, 'The setting STRIPE_SECRET_KEY must start with sk_ or rk_.'],
    [
      { STRIPE_SECRET_KEY: 'sk_test_1' },
      'Stripe also needs STRIPE_PUBLISHABLE_KEY and STRIPE_WEBHOOK_SECRET to be set.',
    ],
    [
      { APP_MODE: 'live', ...stripe },
      'Live mode also needs SITE_URL, DATABASE_URL, SMTP_URL and MAIL_FROM to be set.',
    ],
    [{ ...stripe, STRIPE_SECRET_KEY: 'sk_live_1' }, 'Demo mode takes only a test key'],
  ])('refuse %j in one sentence', (settings, sentence) => {
    expect(() => readConfig(settings)).toThrow(sentence)
  })

  it('are each explained in .env.example', () => {
    const example = readFileSync('.env.example', 'utf8')
    const explained = [...example.matchAll(/^# ([A-Z_\d]+)=/gm)].map(([, name]) => name)
    expect(explained.toSorted()).toEqual(Object.keys(settingsSchema.shape).toSorted())
  })

  it('are each in the deployment guide', () => {
    const guide = readFileSync('docs/deployment.md', 'utf8')
    expect(Object.keys(settingsSchema.shape).filter((name) => !guide.includes(`\`${name}\``))).toEqual([])
  })

  it('hand the browser no secret', () => {
    const handed = JSON.stringify(publicSettings(readConfig(stripe)))
    expect(handed).toContain('pk_test_1')
    expect(handed).not.toMatch(/sk_test|whsec/)
  })
})

describe('live mode', () => {
  const live = {
    APP_MODE: 'live',
    SITE_URL: 'https://example.com',
    DATABASE_URL: 'postgres://localhost/kitaroo',
    STRIPE_SECRET_KEY: 'sk_live_1',
    STRIPE_PUBLISHABLE_KEY: 'pk_live_1',
    STRIPE_WEBHOOK_SECRET: 'whsec_1',
    SMTP_URL: 'smtps://mail.example.com',
    MAIL_FROM: 'hello@example.com',
    CURRENCY: 'aud',
    TRUSTED_PROXIES: '127.0.0.1',
    MAP_TILE_URL: 'https://tiles.example.com/{z}/{x}/{y}.png',
  }

  it.each(['CURRENCY', 'TRUSTED_PROXIES', 'MAP_TILE_URL'])('has no default for %s', (name) =>
    expect(() => readConfig({ ...live, [name]: ' ' })).toThrow(
      new RegExp(`^Live mode needs ${name} [^\n]*to be stated: [^\n]+$`),
    ),
  )

  it('takes "none" for proxies and "off" for tiles as stated', () =>
    expect(readConfig({ ...live, TRUSTED_PROXIES: 'none', MAP_TILE_URL: 'off' })).toMatchObject({
      trustedProxies: [],
      mapTiles: null,
    }))

  it('takes Google as the map, and then borrows no tiles from OpenStreetMap', () => {
    const google = { MAP_TILE_URL: '', GOOGLE_MAPS_API_KEY: 'key', GOOGLE_MAPS_MAP_ID: 'map' }
    expect(readConfig({ ...live, ...google })).toMatchObject({ googleMaps: { key: 'key' }, mapTiles: null })
  })

  it.each([
    [{ STRIPE_PUBLISHABLE_KEY: 'pk_test_1' }, 'must both be live keys or both be test keys'],
    [{ STRIPE_SECRET_KEY: 'rk_test_1' }, 'must both be live keys or both be test keys'],
    [{ SITE_URL: 'http://example.com' }, 'SITE_URL must use https'],
    [{ SITE_URL: 'http://localhost.example.com' }, 'SITE_URL must use https'],
    [{ API_BASE_URL: 'http://api.example.com' }, 'API_BASE_URL must use https'],
  ])('refuses %j', (changes, sentence) => expect(() => readConfig({ ...live, ...changes })).toThrow(sentence))

  it.each([{}, { SITE_URL: 'http://127.0.0.1:3000' }, { ...stripe, SITE_URL: 'http://staging.example.com' }])(
    'takes %j',
    (changes) => expect(readConfig({ ...live, ...changes }).isDemo).toBe(false),
  )
})

describe('the content security policy', () => {
  it('names no other host in a demo without map tiles', () => {
    expect(contentSecurityPolicy(readConfig({ MAP_TILE_URL: 'off' }), 'n')).not.toMatch(/https?:|unsafe-eval/)
  })

  it('lets the browser reach Stripe and a separate API when they are set', () => {
    const config = readConfig({
      ...stripe,
      SITE_URL: 'https://example.com',
      API_BASE_URL: 'https://api.example.com/',
    })
    expect(contentSecurityPolicy(config, 'n')).toContain(
      "connect-src 'self' https://api.example.com wss://api.example.com https://api.stripe.com",
    )
  })
})

describe('map tiles', () => {
  const imageSources = (settings) =>
    /img-src ([^;]+)/.exec(contentSecurityPolicy(readConfig(settings), 'n'))[1]

  it('are allowed by the policy from their own server alone', () => {
    expect(imageSources({})).toContain(' https://tile.openstreetmap.org')
    const own = imageSources({ MAP_TILE_URL: 'https://{s}.tiles.example.com/{z}/{x}/{y}.png?key=1' })
    expect(own).toMatch(/ https:\/\/\*\.tiles\.example\.com( |$)/)
    expect(own + imageSources({ MAP_TILE_URL: 'off' })).not.toContain('openstreetmap')
    expect(publicSettings(readConfig({ MAP_TILE_URL: 'off' })).mapTiles).toBeNull()
  })

  it.each([
    'https://example.com/tiles',
    'https://example.com/{z}/{x}/{y}/{key}',
    'ftp://example.com/{z}/{x}/{y}',
  ])('cannot come from %s', (MAP_TILE_URL) =>
    expect(() => readConfig({ MAP_TILE_URL })).toThrow('must be off or an address like'),
  )
})

describe('a refused configuration', () => {
  it('lists every problem at once, and no value', () => {
    const settings = {
      APP_MODE: 'live',
      PORT: 'x',
      S3_BUCKET: 'photos',
      STRIPE_API_URL: 'http://private.example.com',
    }
    expect(() => readConfig({ ...settings, TWILIO_AUTH_TOKEN: 'private', RATE_LIMITS: 'off' })).toThrow(
      [
        'The setting PORT must be a whole number from 1 to 65535.',
        'The setting STRIPE_API_URL must use https, unless it is on 127.0.0.1 or localhost.',
        'Live mode also needs SITE_URL, DATABASE_URL, STRIPE_SECRET_KEY, STRIPE_PUBLISHABLE_KEY, STRIPE_WEBHOOK_SECRET, SMTP_URL and MAIL_FROM to be set.',
        'Twilio also needs TWILIO_ACCOUNT_SID and TWILIO_FROM to be set.',
        'S3 storage also needs S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY to be set.',
        'RATE_LIMITS=off is allowed in demo mode only.',
      ].join('\n'),
    )
  })
})
