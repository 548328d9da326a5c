import { routes } from '@/lib/routes/routes'
import type { Notification } from '@/server/notifications'

/** The renter may have closed the tab, believing the request sent. */
export const notPlacedMail = (problem: string): Notification => ({
  topic: 'requests',
  sms: 'Your rental request could not be sent. You have not been charged.',
  subject: 'Your request could not be sent',
  paragraphs: [`${problem}.`, 'You have not been charged, and we have released the hold on your card.'],
  action: { label: 'Back to your cart', path: routes.cart },
})
