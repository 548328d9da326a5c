import { routes } from '@/lib/routes'
import type { Config } from '@/server/platform/config/read-config'
import type { MailContent } from '@/server/platform/mail/compose-mail'

/** The renter may have closed the tab, believing the request sent. */
export const notPlacedMail = ({ siteUrl }: Config, problem: string): MailContent => ({
  subject: 'Your request could not be sent',
  paragraphs: [`${problem}.`, 'You have not been charged, and we have released the hold on your card.'],
  action: { label: 'Back to your cart', url: siteUrl + routes.cart },
})
