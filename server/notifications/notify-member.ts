import { getMember } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import type { MailContent } from '@/server/platform/mail/compose-mail'
import { queueMail } from '@/server/platform/mail/queue-mail'
import type { Runtime } from '@/server/platform/runtime'

/** Tells a member something, once `tx` commits. The sender writes the words; this only delivers them. */
export async function notifyMember(runtime: Runtime, tx: Database, memberId: number, content: MailContent) {
  const { email, firstName } = await getMember(tx, memberId)
  await queueMail(runtime, tx, email, { ...content, paragraphs: [`Hi ${firstName},`, ...content.paragraphs] })
}
