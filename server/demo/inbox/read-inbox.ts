import { desc, eq } from 'drizzle-orm'
import { normaliseEmail } from '@/lib/accounts/account-rules'
import { normalisePhone } from '@/lib/accounts/phone'
import type { InboxMessage } from '@/lib/api/contracts/demo'
import type { Runtime } from '@/server/platform/runtime'
import { inboxMessages } from './tables'

const MESSAGES_SHOWN = 200

/** In a query string an unescaped `+` arrives as a space. */
const recipientOf = (to: string) =>
  to.includes('@') ? normaliseEmail(to).replaceAll(' ', '+') : (normalisePhone(to) ?? to)

export async function readInbox({ db }: Runtime, to?: string): Promise<InboxMessage[]> {
  const messages = await db
    .select()
    .from(inboxMessages)
    .where(to ? eq(inboxMessages.recipient, recipientOf(to)) : undefined)
    .orderBy(desc(inboxMessages.id))
    .limit(MESSAGES_SHOWN)

  return messages.map(({ recipient, code, sentAt, ...message }) => ({
    ...message,
    to: recipient,
    code: code ?? undefined,
    sent_at: sentAt.toISOString(),
  }))
}
