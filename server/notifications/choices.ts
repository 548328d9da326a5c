import { eq } from 'drizzle-orm'
import { TOPICS, type Channels, type NotificationTopic } from '@/lib/notifications/notification-topics'
import type { Database } from '@/server/platform/database/database'
import { notificationChoices as choices } from './tables'

/** Gives a function that says how the member wants to hear of a topic. */
export async function readChoices(db: Database, memberId: number) {
  const rows = await db.select().from(choices).where(eq(choices.memberId, memberId))
  return (topic: NotificationTopic): Channels => {
    const chosen = rows.find((row) => row.topic === topic)
    const { isEmailRequired, isSmsOnByDefault } = TOPICS[topic]
    return { email: isEmailRequired ?? chosen?.email ?? true, sms: chosen?.sms ?? isSmsOnByDefault ?? false }
  }
}

/** A channel that is not named keeps its choice. */
export async function saveChoice(
  db: Database,
  memberId: number,
  topic: NotificationTopic,
  { email, sms }: Partial<Channels>,
) {
  if (email === undefined && sms === undefined) return
  await db
    .insert(choices)
    .values({ memberId, topic, email, sms })
    .onConflictDoUpdate({ target: [choices.memberId, choices.topic], set: { email, sms } })
}
