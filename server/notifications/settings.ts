import type { NotificationSettings } from '@/lib/api/contracts/notifications'
import {
  NOTIFICATION_TOPICS,
  TOPICS,
  type Channels,
  type NotificationTopic,
} from '@/lib/notifications/notification-topics'
import type { Member } from '@/server/accounts'
import { invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { canSendSms } from '@/server/platform/sms/sms-sender'
import { readChoices, saveChoice } from './choices'

function smsStatus({ config }: Runtime, { phone, phoneVerifiedAt }: Member) {
  if (!canSendSms(config)) return 'unavailable'
  return phone && phoneVerifiedAt ? 'ready' : 'phone_unverified'
}

export async function readNotificationSettings(
  runtime: Runtime,
  member: Member,
): Promise<NotificationSettings> {
  const choiceOf = await readChoices(runtime.db, member.id)
  return {
    sms_status: smsStatus(runtime, member),
    topics: NOTIFICATION_TOPICS.map((topic) => ({
      topic,
      ...choiceOf(topic),
      is_email_required: TOPICS[topic].isEmailRequired ?? false,
    })),
  }
}

export async function changeNotificationSettings(
  runtime: Runtime,
  member: Member,
  { topic, ...channels }: { topic: NotificationTopic } & Partial<Channels>,
) {
  if (channels.email === false && TOPICS[topic].isEmailRequired) {
    throw invalid('email', 'These e-mails are about your money or a deadline, so they cannot be turned off')
  }
  await saveChoice(runtime.db, member.id, topic, channels)
  return readNotificationSettings(runtime, member)
}
