import type { ReportSubject } from '@/lib/admin/reports'
import { routes } from '@/lib/routes/routes'
import type { Config } from '@/server/platform/config/read-config'

const because = (reason: string) => `The reason: “${reason}”`
const link = ({ siteUrl }: Config, label: string, path: string) => ({ label, url: siteUrl + path })
const appeal = (config: Config) => link(config, 'Contact us if this is a mistake', routes.contact)

export const suspendedMail = (config: Config, reason: string) => ({
  subject: 'Your account is suspended',
  paragraphs: [
    'Our team has suspended your account. You cannot log in, and your profile and listings are off the site. Unanswered requests are cancelled. We will review any other order that is still open, and any payout to you waits until we have.',
    because(reason),
  ],
  action: appeal(config),
})

export const memberRestoredMail = (config: Config) => ({
  subject: 'Your account is open again',
  paragraphs: [
    'Your suspension has ended. Your profile is back, and so are the listings that it took off the site.',
  ],
  action: link(config, 'Log in', routes.login),
})

export const listingTakenDownMail = (config: Config, name: string, reason: string) => ({
  subject: `We took down your listing: ${name}`,
  paragraphs: [
    `Our team has taken “${name}” off the site. Its open orders go on. You can edit it, but only our team can put it back.`,
    because(reason),
  ],
  action: appeal(config),
})

export const listingRestoredMail = (config: Config, name: string) => ({
  subject: `We restored your listing: ${name}`,
  paragraphs: [`“${name}” is no longer taken down.`],
  action: link(config, 'See your listings', routes.listings),
})

export const reviewTakenDownMail = (config: Config, reason: string) => ({
  subject: 'We took down your review',
  paragraphs: [
    'Our team has taken a review of yours off the site. It no longer counts towards any score.',
    because(reason),
  ],
  action: appeal(config),
})

export const reviewRestoredMail = () => ({
  subject: 'We restored your review',
  paragraphs: ['The review of yours that we took down is public again.'],
})

export const identityApprovedMail = (config: Config) => ({
  subject: 'Your identity is verified',
  paragraphs: ['Our team has confirmed who you are, so you can now publish listings.'],
  action: link(config, 'See your listings', routes.listings),
})

export const identityRefusedMail = (config: Config, reason: string) => ({
  subject: 'We could not verify your identity',
  paragraphs: ['Our team looked at your identity check and could not accept it.', because(reason)],
  action: link(config, 'Try again', routes.account),
})

export const reportOutcomeMail = (subject: ReportSubject, outcome: 'upheld' | 'dismissed') => ({
  subject: 'We have looked at your report',
  paragraphs: [
    outcome === 'upheld'
      ? `Thank you. We have acted on the ${subject} that you reported.`
      : `Thank you. We looked at the ${subject} that you reported, and are taking no action for now.`,
  ],
})
