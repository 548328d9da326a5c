import ipaddr from 'ipaddr.js'
import { z } from 'zod'
import { CURRENCIES } from '@/lib/pricing/money'

const oneOf = <const Values extends readonly [string, ...string[]]>(values: Values) =>
  z.enum(values, `must be one of ${values.join(', ')}`)

function wholeNumber(min: number, max: number) {
  const message = `must be a whole number from ${min} to ${max}`
  return z
    .string()
    .regex(/^\d+$/, message)
    .transform(Number)
    .pipe(z.number().min(min, message).max(max, message))
}

function percentUpTo(max: number) {
  const message = `must be a number from 0 to ${max}, with at most two decimal places`
  return z
    .string()
    .regex(/^\d+(\.\d{1,2})?$/, message)
    .transform(Number)
    .pipe(z.number().max(max, message))
}

const address = (protocol: RegExp, example: string) =>
  z.url({ protocol, error: `must be an address like ${example}` })

const origin = (example: string) =>
  z
    .string()
    .refine(
      (text) => /^https?:\/\/[^/?#@]+\/?$/i.test(text) && URL.canParse(text),
      `must be an address without a path, like ${example}`,
    )
    .transform((text) => new URL(text).origin)

/** Where a secret is sent, so plain HTTP must not leave the machine. */
const providerOrigin = (example: string) =>
  origin(example).refine(
    (url) => /^(https:|http:\/\/(127\.0\.0\.1|localhost)(:\d+)?$)/.test(url),
    'must use https, unless it is on 127.0.0.1 or localhost',
  )

const key = (pattern: RegExp, prefix: string) => z.string().regex(pattern, `must start with ${prefix}`)

/** One address is a range of one. */
const asRange = (text: string) => (text.includes('/') ? text : `${text}/${text.includes(':') ? 128 : 32}`)

const TILE_ADDRESS = /^https?:\/\/(\{s\}\.)?[a-z\d.-]+(:\d+)?\/[^\s{}]*(\{[zxyr]\}[^\s{}]*)+$/i

/** Every setting, as it is spelled in the environment. `.env.example` explains each. */
export const settingsSchema = z.object({
  APP_MODE: oneOf(['demo', 'live']).default('demo'),
  HOST: z.string().optional(),
  PORT: wholeNumber(1, 65_535).default(3000),
  SITE_URL: origin('https://example.com').optional(),
  API_BASE_URL: origin('https://api.example.com').optional(),
  COOKIE_DOMAIN: z
    .string()
    .regex(/^\.?[a-z\d-]+(\.[a-z\d-]+)*$/i, 'must be a domain like example.com')
    .optional(),
  DATA_DIR: z.string().default('.data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be an address like postgres://user:password@host/database')
    .optional(),
  DATABASE_CONNECTIONS: wholeNumber(4, 200).default(10),
  DATABASE_QUERY_SECONDS: wholeNumber(1, 300).default(10),
  S3_BUCKET: z
    .string()
    .regex(/^[a-z\d][a-z\d.-]{1,61}[a-z\d]$/, "must be a bucket's name, like kitaroo-photos")
    .optional(),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  S3_REGION: z
    .string()
    .regex(/^[a-z\d-]+$/i, 'must be a region like ap-southeast-2')
    .default('ap-southeast-2'),
  S3_ENDPOINT: origin('https://storage.example.com').optional(),
  CURRENCY: z.string().toLowerCase().pipe(oneOf(CURRENCIES)).default('usd'),
  OWNER_COMMISSION_PERCENT: wholeNumber(0, 99).default(0),
  DEPOSIT_COST_PERCENT: percentUpTo(10).default(1.7),
  STRIPE_SECRET_KEY: key(/^[sr]k_/, 'sk_ or rk_').optional(),
  STRIPE_PUBLISHABLE_KEY: key(/^pk_/, 'pk_').optional(),
  STRIPE_WEBHOOK_SECRET: key(/^whsec_/, 'whsec_').optional(),
  STRIPE_ACCOUNT_EVENTS_SECRET: key(/^whsec_/, 'whsec_').optional(),
  STRIPE_API_URL: providerOrigin('https://stripe-proxy.example.com').optional(),
  SMTP_URL: address(/^smtps?$/, 'smtps://user:password@mail.example.com').optional(),
  MAIL_FROM: z
    .string()
    .regex(/^[^\r\n]*@[^\r\n]+$/, 'must be an e-mail address')
    .optional(),
  TWILIO_ACCOUNT_SID: key(/^AC\w+$/, 'AC').optional(),
  TWILIO_AUTH_TOKEN: z.string().optional(),
  TWILIO_FROM: z.string().optional(),
  PUSHER_APP_ID: z.string().regex(/^\d+$/, 'must be a number').optional(),
  PUSHER_KEY: z
    .string()
    .regex(/^[\w-]+$/, 'must be letters and digits')
    .optional(),
  PUSHER_SECRET: z.string().optional(),
  PUSHER_CLUSTER: z
    .string()
    .regex(/^[a-z\d-]+$/, 'must be a cluster like ap4')
    .default('ap4'),
  MAP_TILE_URL: z
    .string()
    .refine(
      (text) =>
        text === 'off' ||
        (TILE_ADDRESS.test(text) && ['{z}', '{x}', '{y}'].every((part) => text.includes(part))),
      'must be off or an address like https://tiles.example.com/{z}/{x}/{y}.png',
    )
    .optional(),
  MAP_TILE_CREDIT: z.string().optional(),
  GOOGLE_MAPS_API_KEY: z.string().optional(),
  GOOGLE_MAPS_MAP_ID: z.string().optional(),
  SOCIAL_LINKS: z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(address(/^https$/, 'https://instagram.com/yours')))
    .optional(),
  CONTACT_EMAIL: z.email('must be an e-mail address').optional(),
  CONTENT_URL: address(/^https?$/, 'https://cms.example.com/api').optional(),
  METRICS_TOKEN: z
    .string()
    .regex(/^\S{16,}$/, 'must be 16 or more characters, without spaces')
    .optional(),
  RATE_LIMITS: oneOf(['on', 'off']).default('on'),
  TRUSTED_PROXIES: z
    .string()
    .transform((text) =>
      text === 'none'
        ? []
        : text
            .split(/[\s,]+/)
            .filter(Boolean)
            .map(asRange),
    )
    .refine(
      (ranges) => ranges.every((range) => ipaddr.isValidCIDR(range)),
      'must be addresses or ranges like 127.0.0.1,10.0.0.0/8, or none',
    )
    .optional(),
  RECAPTCHA_SITE_KEY: z.string().optional(),
  RECAPTCHA_SECRET_KEY: z.string().optional(),
  RECAPTCHA_MIN_SCORE: z
    .string()
    .regex(/^(0(\.\d+)?|1(\.0+)?)$/, 'must be a number from 0 to 1')
    .transform(Number)
    .default(0.5),
  GOOGLE_CLIENT_ID: z.string().optional(),
  FACEBOOK_APP_ID: z.string().regex(/^\d+$/, 'must be digits').optional(),
  FACEBOOK_APP_SECRET: z.string().optional(),
  FACEBOOK_API_VERSION: z
    .string()
    .regex(/^v\d+\.\d+$/, 'must be a version like v25.0')
    .default('v25.0'),
  DEMO_SEED: oneOf(['on', 'off']).default('on'),
  LOG_LEVEL: oneOf(['debug', 'info', 'warn', 'error', 'silent']).optional(),
})

export type Settings = z.output<typeof settingsSchema>
