import type { Config } from '../config/read-config'
import { entrySources } from './entry-sources'

const STRIPE_SCRIPTS = ['https://js.stripe.com', 'https://*.js.stripe.com']

/** Stripe's saved-card wallet, which the card form offers. */
const LINK = ['https://link.com', 'https://*.link.com']

const GOOGLE_MAPS = ['https://*.googleapis.com', 'https://*.gstatic.com', 'https://*.google.com']

/** `{s}` stands for any of a tile server's subdomains. */
const tileSource = (url: string) => url.split('/', 3).join('/').replace('{s}', '*')

/** `'self'` covers a socket on the site's own address. */
function socketSources({ pusher, apiBaseUrl }: Config) {
  if (pusher) return [`wss://ws-${pusher.cluster}.pusher.com`]
  return apiBaseUrl ? [apiBaseUrl.replace(/^http/, 'ws')] : []
}

/**
 * The login token is readable by scripts, so only scripts that carry this response's nonce may run.
 * Styles stay open to inline use: React writes `style` attributes, which a nonce cannot cover.
 */
export function contentSecurityPolicy(config: Config, nonce: string): string {
  const { stripe, mapTiles, googleMaps, apiBaseUrl } = config
  const withGoogleMaps = (...sources: string[]) => (googleMaps ? sources : [])
  const withStripe = (...sources: string[]) => (stripe ? sources : [])
  // React rebuilds server stack traces with eval, in development only.
  const development = process.env.NODE_ENV === 'development' ? ["'unsafe-eval'"] : []

  const frames = [
    ...withStripe(...STRIPE_SCRIPTS, 'https://hooks.stripe.com', ...LINK),
    ...withGoogleMaps('https://*.google.com'),
    ...entrySources(config, 'frame'),
  ]

  const directives = {
    'default-src': ["'self'"],
    'script-src': [
      `'nonce-${nonce}'`,
      "'strict-dynamic'",
      "'self'",
      ...withStripe(...STRIPE_SCRIPTS),
      // Google's guide to a strict policy asks for both.
      ...withGoogleMaps("'unsafe-eval'", 'blob:'),
      ...entrySources(config, 'script'),
      ...development,
    ],
    'style-src': [
      "'self'",
      "'unsafe-inline'",
      ...withGoogleMaps('https://fonts.googleapis.com'),
      ...entrySources(config, 'style'),
    ],
    'font-src': ["'self'", ...withGoogleMaps('https://fonts.gstatic.com')],
    'worker-src': ["'self'", ...withGoogleMaps('blob:')],
    'img-src': [
      "'self'",
      'data:',
      'blob:',
      ...(mapTiles ? [tileSource(mapTiles.url)] : []),
      ...withStripe('https://*.link.com'),
      ...withGoogleMaps(...GOOGLE_MAPS, 'https://*.googleusercontent.com'),
      ...entrySources(config, 'img'),
    ],
    'connect-src': [
      "'self'",
      ...(apiBaseUrl ? [apiBaseUrl] : []),
      ...socketSources(config),
      ...withStripe('https://api.stripe.com', ...LINK),
      ...withGoogleMaps(...GOOGLE_MAPS, 'data:', 'blob:'),
      ...entrySources(config, 'connect'),
    ],
    'frame-src': frames.length > 0 ? frames : ["'none'"],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'none'"],
  }
  return Object.entries(directives)
    .map(([name, sources]) => [name, ...sources].join(' '))
    .join('; ')
}
