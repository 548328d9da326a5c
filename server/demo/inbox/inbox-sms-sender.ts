import type { Clock } from '@/server/platform/clock'
import type { Database } from '@/server/platform/database/database'
import type { SmsSender } from '@/server/platform/sms/sms-sender'
import { inboxMessages } from './tables'

export const createInboxSmsSender = (db: Database, clock: Clock): SmsSender => ({
  async send({ to, text, code }) {
    await db
      .insert(inboxMessages)
      .values({ channel: 'sms', recipient: to, subject: 'Text message', text, code, sentAt: clock.now() })
  },
})
