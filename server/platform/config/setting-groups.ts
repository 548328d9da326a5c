import type { Settings } from './settings'

type Name = keyof Settings

interface Group {
  subject: string
  needs: Name[]
  /** The settings that call for the group. Without this, any of `needs` does. */
  when?: Name[]
}

const STRIPE: Name[] = ['STRIPE_SECRET_KEY', 'STRIPE_PUBLISHABLE_KEY', 'STRIPE_WEBHOOK_SECRET']
const MAIL: Name[] = ['SMTP_URL', 'MAIL_FROM']
const S3: Name[] = ['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY']

const LIVE: Group = { subject: 'Live mode', needs: ['SITE_URL', 'DATABASE_URL', ...STRIPE, ...MAIL] }

/** A demo's defaults for these would harm a real site without a sign, so live mode has none. Any of `names` will do. */
const LIVE_CHOICES: { names: Name[]; help: string }[] = [
  { names: ['CURRENCY'], help: 'aud or usd. It cannot change once there is a listing' },
  {
    names: ['TRUSTED_PROXIES'],
    help: "your proxy's address, or none if visitors connect directly. Behind an unlisted proxy they all share one rate limit",
  },
  {
    names: ['MAP_TILE_URL', 'GOOGLE_MAPS_API_KEY'],
    help: "a map provider's tiles or key, or MAP_TILE_URL=off for an outline of Australia",
  },
]

/** A sentence for each choice that live mode leaves to the operator and that is not made. */
export const unstatedChoices = (given: Partial<Record<Name, string>>) =>
  LIVE_CHOICES.filter(({ names }) => !names.some((name) => given[name])).map(
    ({ names, help }) => `Live mode needs ${names.join(' or ')} to be stated: ${help}.`,
  )

/** Each is whole or absent. */
const GROUPS: Group[] = [
  { subject: 'Stripe', needs: STRIPE, when: [...STRIPE, 'STRIPE_API_URL'] },
  { subject: 'Sending e-mail', needs: MAIL, when: ['SMTP_URL'] },
  { subject: 'Twilio', needs: ['TWILIO_ACCOUNT_SID', 'TWILIO_AUTH_TOKEN', 'TWILIO_FROM'] },
  { subject: 'S3 storage', needs: S3, when: [...S3, 'S3_ENDPOINT'] },
  { subject: 'reCAPTCHA', needs: ['RECAPTCHA_SITE_KEY', 'RECAPTCHA_SECRET_KEY'] },
  { subject: 'Facebook login', needs: ['FACEBOOK_APP_ID', 'FACEBOOK_APP_SECRET'] },
  { subject: 'Pusher', needs: ['PUSHER_APP_ID', 'PUSHER_KEY', 'PUSHER_SECRET'] },
  { subject: 'Google Maps', needs: ['GOOGLE_MAPS_MAP_ID'], when: ['GOOGLE_MAPS_API_KEY'] },
  { subject: 'API_BASE_URL', needs: ['SITE_URL'], when: ['API_BASE_URL'] },
]

/** A sentence for each group that is begun and not finished. No setting is named twice. */
export function unfinishedGroups(given: Partial<Record<Name, string>>): string[] {
  const begun = GROUPS.filter(({ needs, when = needs }) => when.some((name) => given[name]))
  const named = new Set<Name>()

  return [...(given.APP_MODE === 'live' ? [LIVE] : []), ...begun].flatMap(({ subject, needs }) => {
    const missing = needs.filter((name) => !given[name] && !named.has(name))
    for (const name of missing) named.add(name)
    if (missing.length === 0) return []
    return `${subject} also needs ${new Intl.ListFormat('en-AU').format(missing)} to be set.`
  })
}
