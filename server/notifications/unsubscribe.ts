import { eq } from 'drizzle-orm'
import { NOTIFICATION_TOPICS, TOPICS } from '@/lib/notifications/notification-topics'
import { findRow } from '@/server/platform/database/rows'
import { notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { readChoices, saveChoice } from './choices'
import { unsubscribeKeys as keys } from './tables'

interface Link {
  key: string
  topic: string
}

/** What an unsubscribe link is for, or null if it is not one of ours. It changes nothing: mail scanners open links. */
export async function findSubscription({ db }: Runtime, link: Link) {
  const topic = NOTIFICATION_TOPICS.find((known) => known === link.topic)
  if (!topic || TOPICS[topic].isEmailRequired || !/^[\w-]+$/.test(link.key)) return null
  const owner = await findRow(db, keys, eq(keys.key, link.key))
  if (!owner) return null
  return { memberId: owner.memberId, topic, isOn: (await readChoices(db, owner.memberId))(topic).email }
}

export async function unsubscribe(runtime: Runtime, link: Link) {
  const subscription = await findSubscription(runtime, link)
  if (!subscription) throw notFound('This unsubscribe link')
  await saveChoice(runtime.db, subscription.memberId, subscription.topic, { email: false })
}
