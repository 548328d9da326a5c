import type { ReportSubject } from '@/lib/admin/reports'
import { routes } from '@/lib/routes/routes'

const because = (reason: string) => `The reason: “${reason}”`
const APPEAL = { label: 'Contact us if this is a mistake', path: routes.contact }

export const suspendedMail = (reason: string) => ({
  subject: 'Your account is suspended',
  paragraphs: [
    'Our team has suspended your account. You cannot log in, and your profile and listings are off the site. Unanswered requests are cancelled. We will review any other order that is still open, and any payout to you waits until we have.',
    because(reason),
  ],
  action: APPEAL,
})

export const memberRestoredMail = () => ({
  subject: 'Your account is open again',
  paragraphs: [
    'Your suspension has ended. Your profile is back, and so are the listings that it took off the site.',
  ],
  action: { label: 'Log in', path: routes.login },
})

export const listingTakenDownMail = (name: string, reason: string) => ({
  subject: `We took down your listing: ${name}`,
  paragraphs: [
    `Our team has taken “${name}” off the site. Its open orders go on. You can edit it, but only our team can put it back.`,
    because(reason),
  ],
  action: APPEAL,
})

export const listingRestoredMail = (name: string) => ({
  subject: `We restored your listing: ${name}`,
  paragraphs: [`“${name}” is no longer taken down.`],
  action: { label: 'See your listings', path: routes.listings },
})

export const reviewTakenDownMail = (reason: string) => ({
  subject: 'We took down your review',
  paragraphs: [
    'Our team has taken a review of yours off the site. It no longer counts towards any score.',
    because(reason),
  ],
  action: APPEAL,
})

export const reviewRestoredMail = () => ({
  subject: 'We restored your review',
  paragraphs: ['The review of yours that we took down is public again.'],
})

export const identityApprovedMail = () => ({
  subject: 'Your identity is verified',
  paragraphs: ['Our team has confirmed who you are, so you can now publish listings.'],
  action: { label: 'See your listings', path: routes.listings },
})

export const identityRefusedMail = (reason: string) => ({
  subject: 'We could not verify your identity',
  paragraphs: ['Our team looked at your identity check and could not accept it.', because(reason)],
  action: { label: 'Try again', path: routes.account },
})

export const reportOutcomeMail = (subject: ReportSubject, outcome: 'upheld' | 'dismissed') => ({
  subject: 'We have looked at your report',
  paragraphs: [
    outcome === 'upheld'
      ? `Thank you. We have acted on the ${subject} that you reported.`
      : `Thank you. We looked at the ${subject} that you reported, and are taking no action for now.`,
  ],
})
