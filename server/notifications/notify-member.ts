import type { NotificationTopic } from '@/lib/notifications/notification-topics'
import { getMember, mailMember } from '@/server/accounts'
import { timeZoneOf } from '@/server/places'
import type { Database } from '@/server/platform/database/database'
import type { MailContent } from '@/server/platform/mail/mail-content'
import type { Runtime } from '@/server/platform/runtime'
import { queueSms } from '@/server/platform/sms/queue-sms'
import { readChoices } from './choices'
import { mailFooter } from './mail-footer'
import { endOfQuietHours } from './quiet-hours'
import { heldTexts } from './tables'

export interface Notification extends Omit<MailContent, 'action'> {
  /** A button that leads to one of the site's pages. */
  action?: { label: string; path: string }
  /** Which of the member's settings it follows. Without one it is always sent. */
  topic?: NotificationTopic
  /** A sentence or two for their phone. The action's address is added to it. */
  sms?: string
  /** Another member has just acted and may be waiting, so the text does not wait for the morning. */
  isUrgent?: boolean
  /** If the text is still waiting when `dropHeldTexts` is given this key, it is never sent. */
  staleKey?: string
}

/** Tells a member something, once `tx` commits. The sender writes the words; this only delivers them. */
export async function notifyMember(
  runtime: Runtime,
  tx: Database,
  memberId: number,
  { topic, sms, isUrgent, staleKey, action, ...content }: Notification,
) {
  const member = await getMember(tx, memberId)
  const { firstName, phone, phoneVerifiedAt, closedAt } = member
  if (closedAt) return
  const wants = topic ? (await readChoices(tx, memberId))(topic) : { email: true, sms: true }

  const link = action && { label: action.label, url: runtime.config.siteUrl + action.path }
  if (wants.email) {
    const greeting = firstName ? `Hi ${firstName},` : 'Hi,'
    const footer = await mailFooter(runtime, tx, memberId, topic)
    await mailMember(runtime, tx, member, { ...content, action: link, greeting, ...footer })
  }
  if (wants.sms && sms && phone && phoneVerifiedAt) {
    const text = link && !sms.includes(link.url) ? `${sms} ${link.url}` : sms
    const dueAt = isUrgent ? null : endOfQuietHours(runtime.clock.now(), await timeZoneOf(tx, member))
    if (dueAt) await tx.insert(heldTexts).values({ memberId, topic, text, staleKey, dueAt })
    else await queueSms(runtime, tx, phone, { text })
  }
}
