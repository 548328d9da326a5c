import type { Clock } from '@/server/platform/clock'
import type { Database } from '@/server/platform/database/database'
import type { Mailer } from '@/server/platform/mail/mailer'
import { inboxMessages } from './tables'

export const createInboxMailer = (db: Database, clock: Clock): Mailer => ({
  async send({ to, subject, text, code }) {
    await db
      .insert(inboxMessages)
      .values({ channel: 'email', recipient: to, subject, text, code, sentAt: clock.now() })
  },
})
