import { z } from 'zod'
import { NOTIFICATION_TOPICS } from '@/lib/notifications/notification-topics'
import type { ContractTable } from '../contract'

const topic = z.enum(NOTIFICATION_TOPICS)

const settings = z.object({
  sms_status: z.enum(['ready', 'phone_unverified', 'unavailable']).describe('Only when ready are texts sent'),
  topics: z.array(z.object({ topic, email: z.boolean(), sms: z.boolean(), is_email_required: z.boolean() })),
})

const link = z.object({ key: z.string().regex(/^[\w-]{1,64}$/), topic })

export type NotificationSettings = z.output<typeof settings>

export const notificationContracts = {
  'GET /api/settings/notifications': {
    summary: 'How the caller hears of each topic',
    access: 'member',
    data: settings,
  },
  'POST /api/settings/notifications': {
    summary: 'Turn e-mail or SMS on or off for one topic',
    access: 'member',
    body: z.object({ topic, email: z.boolean().optional(), sms: z.boolean().optional() }),
    data: settings,
  },
  'GET /api/unsubscribe/{key}/{topic}': {
    summary: 'Redirect to the page that asks whether to unsubscribe. It changes nothing',
    access: 'public',
    params: link,
  },
  'POST /api/unsubscribe/{key}/{topic}': {
    summary: "Stop a topic's e-mails in one click (RFC 8058). The key comes from an e-mail",
    access: 'public',
    params: link,
  },
} satisfies ContractTable
