import { randomBytes } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { TOPICS, type NotificationTopic } from '@/lib/notifications/notification-topics'
import { noticeRoutes } from '@/lib/routes/notice-routes'
import { routes } from '@/lib/routes/routes'
import { BRAND_NAME } from '@/lib/site/brand'
import type { Database } from '@/server/platform/database/database'
import type { MailContent } from '@/server/platform/mail/mail-content'
import type { Runtime } from '@/server/platform/runtime'
import { unsubscribeKeys as keys } from './tables'

async function unsubscribeKeyOf(tx: Database, memberId: number) {
  const [known] = await tx.select().from(keys).where(eq(keys.memberId, memberId)).limit(1)
  if (known) return known.key
  const key = randomBytes(24).toString('base64url')
  await tx.insert(keys).values({ key, memberId })
  return key
}

/** Says why the e-mail came and, when it is optional, how to stop it. */
export async function mailFooter(
  { config: { siteUrl } }: Runtime,
  tx: Database,
  memberId: number,
  topic?: NotificationTopic,
): Promise<Pick<MailContent, 'footer' | 'unsubscribeUrl'>> {
  const settings = { label: 'Notification settings', url: siteUrl + routes.notifications }
  if (!topic || TOPICS[topic].isEmailRequired) {
    const reason = `This e-mail is about your ${BRAND_NAME} account or an order, so we always send it.`
    return { footer: { reason, links: [settings] } }
  }

  const key = await unsubscribeKeyOf(tx, memberId)
  const unsubscribe = { label: 'Unsubscribe', url: siteUrl + noticeRoutes.unsubscribe(key, topic) }
  return {
    footer: {
      reason: `You get this because e-mails for “${TOPICS[topic].label}” are on.`,
      links: [unsubscribe, settings],
    },
    unsubscribeUrl: `${siteUrl}/api/unsubscribe/${key}/${topic}`,
  }
}
