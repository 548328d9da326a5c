import type { Config } from '../config/read-config'

/** Wallets and card scanning run inside Stripe's frames. */
const SELF_AND_STRIPE = '(self "https://js.stripe.com" "https://*.js.stripe.com")'

const PERMISSIONS = [
  'geolocation=(self)',
  `camera=${SELF_AND_STRIPE}`,
  `payment=${SELF_AND_STRIPE}`,
  'microphone=()',
  'usb=()',
]

export const isHttps = ({ siteUrl }: Config) => siteUrl.startsWith('https:')

/** For every response. Pages also get a content security policy, from the middleware. */
export const securityHeaders = (config: Config): Record<string, string> => ({
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  'referrer-policy': 'strict-origin-when-cross-origin',
  'permissions-policy': PERMISSIONS.join(', '),
  ...(isHttps(config) && {
    // Subdomains are left out: the operator may have others that are not on HTTPS.
    'strict-transport-security': 'max-age=31536000',
    // Logging in with Google or Facebook happens in a popup.
    'cross-origin-opener-policy': 'same-origin-allow-popups',
  }),
})
