import { routes } from '@/lib/routes/routes'
import { BRAND_NAME } from '@/lib/site/brand'
import type { MailContent } from '@/server/platform/mail/mail-content'
import type { Runtime } from '@/server/platform/runtime'

export const contactChangedMail = ({ config }: Runtime, what: string, to: string): MailContent => ({
  subject: `Your ${what} was changed`,
  paragraphs: [
    `The ${what} of your ${BRAND_NAME} account is now ${to}.`,
    'If you did not change it, someone else has your password. Contact us straight away.',
  ],
  action: { label: 'Contact us', url: config.siteUrl + routes.contact },
})
