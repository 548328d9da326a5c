import { and, desc, eq, lte, sql } from 'drizzle-orm'
import { publicName } from '@/lib/accounts/account-rules'
import { routes } from '@/lib/routes/routes'
import { notifyMember } from '@/server/notifications'
import type { Database } from '@/server/platform/database/database'
import { earliestDue, sweepEach } from '@/server/platform/jobs/due-times'
import type { Deadline } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { isReachable, isSideOf, lockOwnChat } from './membership'
import { chatMembers, messages } from './tables'
import { isUnread } from './unread'

const QUOTED_CHARACTERS = 300

function excerptOf(text: string) {
  const characters = [...text]
  return characters.length > QUOTED_CHARACTERS ? `${characters.slice(0, QUOTED_CHARACTERS).join('')}…` : text
}

async function readUnread(tx: Database, memberId: number, chatId: number) {
  const [latest] = await tx
    .select({ text: messages.text, total: sql`count(*) over ()`.mapWith(Number) })
    .from(chatMembers)
    .innerJoin(messages, and(isUnread, eq(messages.kind, 'text')))
    .where(isSideOf(memberId, chatId))
    .orderBy(desc(messages.id))
    .limit(1)
  return latest
}

async function remind(runtime: Runtime, tx: Database, memberId: number, chatId: number) {
  const sides = await lockOwnChat(tx, memberId, chatId)
  const { remindAt } = sides.own
  if (!remindAt || remindAt > runtime.clock.now()) return
  await tx.update(chatMembers).set({ remindAt: null }).where(isSideOf(memberId, chatId))

  const unread = await readUnread(tx, memberId, chatId)
  if (!unread || !isReachable(sides.other)) return
  const name = publicName(sides.other.firstName, sides.other.lastName)
  const lone = unread.text ? 'a message' : 'a photo'
  const news = `${name} sent you ${unread.total === 1 ? lone : `${unread.total} messages`}`
  await notifyMember(runtime, tx, memberId, {
    topic: 'messages',
    subject: news,
    paragraphs: [`${news} that you have not read yet.`],
    quote: unread.text ? { author: name, text: excerptOf(unread.text) } : undefined,
    action: { label: 'Read and reply', path: routes.chat(chatId) },
    sms: `${news}.`,
    isUrgent: true,
  })
}

/** Notes about orders start no reminder, because each has an e-mail of its own. */
export const unreadReminder: Deadline = {
  name: 'unread-reminder',
  nextDue: ({ db }) => earliestDue(db, chatMembers.remindAt),
  async sweep(runtime) {
    const due = await runtime.db
      .select({ memberId: chatMembers.memberId, chatId: chatMembers.chatId })
      .from(chatMembers)
      .where(lte(chatMembers.remindAt, runtime.clock.now()))
      .orderBy(chatMembers.remindAt)
    await sweepEach(runtime.log, 'a reminder of a message could not be sent', due, ({ memberId, chatId }) =>
      runtime.db.transaction((tx) => remind(runtime, tx, memberId, chatId)),
    )
  },
}
