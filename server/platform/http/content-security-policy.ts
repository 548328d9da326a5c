import type { Config } from '../config/read-config'

const STRIPE_SCRIPTS = ['https://js.stripe.com', 'https://*.js.stripe.com']

/** `{s}` stands for any of a tile server's subdomains. */
const tileSource = (url: string) => url.split('/', 3).join('/').replace('{s}', '*')

/**
 * The login token is readable by scripts, so only scripts that carry this response's nonce may run.
 * Styles stay open to inline use: React writes `style` attributes, which a nonce cannot cover.
 */
export function contentSecurityPolicy({ stripe, mapTiles, apiBaseUrl }: Config, nonce: string): string {
  const withStripe = (...sources: string[]) => (stripe ? sources : [])
  // React rebuilds server stack traces with eval, in development only.
  const development = process.env.NODE_ENV === 'development' ? ["'unsafe-eval'"] : []

  const directives = {
    'default-src': ["'self'"],
    'script-src': [
      `'nonce-${nonce}'`,
      "'strict-dynamic'",
      "'self'",
      ...withStripe(...STRIPE_SCRIPTS),
      ...development,
    ],
    'style-src': ["'self'", "'unsafe-inline'"],
    'img-src': ["'self'", 'data:', 'blob:', ...(mapTiles ? [tileSource(mapTiles.url)] : [])],
    'connect-src': ["'self'", ...(apiBaseUrl ? [apiBaseUrl] : []), ...withStripe('https://api.stripe.com')],
    'frame-src': stripe ? [...STRIPE_SCRIPTS, 'https://hooks.stripe.com'] : ["'none'"],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'none'"],
  }
  return Object.entries(directives)
    .map(([name, sources]) => [name, ...sources].join(' '))
    .join('; ')
}
