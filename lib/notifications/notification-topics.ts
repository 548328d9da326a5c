export const NOTIFICATION_TOPICS = [
  'requests',
  'changes',
  'claims',
  'reminders',
  'handovers',
  'money',
  'messages',
  'reviews',
  'calendar',
] as const

export type NotificationTopic = (typeof NOTIFICATION_TOPICS)[number]

export type Channels = { email: boolean; sms: boolean }

interface Topic {
  label: string
  description: string
  /** The e-mail is a record of a charge or starts a deadline that costs money, so it cannot be turned off. */
  isEmailRequired?: true
  isSmsOnByDefault?: true
}

export const TOPICS: Record<NotificationTopic, Topic> = {
  requests: {
    label: 'Requests',
    description: 'A request is made, accepted, declined or expires.',
    isEmailRequired: true,
    isSmsOnByDefault: true,
  },
  changes: {
    label: 'Cancellations and date changes',
    description: 'A rental is cancelled, or a new return date is proposed or answered.',
    isEmailRequired: true,
    isSmsOnByDefault: true,
  },
  claims: {
    label: 'Returns and claims',
    description: 'Gear is returned or overdue, or a claim is made or decided.',
    isEmailRequired: true,
    isSmsOnByDefault: true,
  },
  reminders: {
    label: 'Reminders',
    description: 'A request is about to expire, or a pickup or return is tomorrow.',
    isSmsOnByDefault: true,
  },
  handovers: {
    label: 'Rental progress',
    description: 'Gear is picked up, all is well, or a rental is complete.',
  },
  money: { label: 'Refunds and payouts', description: 'Money is sent to your card or your bank.' },
  messages: { label: 'Unread messages', description: 'A message has waited ten minutes for you.' },
  reviews: { label: 'Reviews', description: 'Someone reviews you, or their review is published.' },
  calendar: {
    label: 'Calendar sync',
    description: 'A linked calendar cannot be read, or clashes with a booking.',
  },
}
