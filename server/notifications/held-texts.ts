import { eq, lte } from 'drizzle-orm'
import { getMember } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import { earliestDue, sweepEach } from '@/server/platform/jobs/due-times'
import type { Deadline } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { queueSms } from '@/server/platform/sms/queue-sms'
import { readChoices } from './choices'
import { heldTexts } from './tables'

export async function dropHeldTexts(tx: Database, staleKey: string) {
  await tx.delete(heldTexts).where(eq(heldTexts.staleKey, staleKey))
}

/** The member may have changed their phone or their mind overnight. */
async function release(runtime: Runtime, tx: Database, id: number) {
  const [held] = await tx.delete(heldTexts).where(eq(heldTexts.id, id)).returning()
  if (!held) return
  const { memberId, topic, text } = held
  const { phone, phoneVerifiedAt } = await getMember(tx, memberId)
  const isWanted = !topic || (await readChoices(tx, memberId))(topic).sms
  if (isWanted && phone && phoneVerifiedAt) await queueSms(runtime, tx, phone, { text })
}

export const heldTextRelease: Deadline = {
  name: 'held-text-release',
  nextDue: ({ db }) => earliestDue(db, heldTexts.dueAt),
  async sweep(runtime) {
    const { db, clock, log } = runtime
    const due = await db
      .select({ id: heldTexts.id })
      .from(heldTexts)
      .where(lte(heldTexts.dueAt, clock.now()))
      .orderBy(heldTexts.id)
    await sweepEach(log, 'a held text could not be sent', due, ({ id }) =>
      db.transaction((tx) => release(runtime, tx, id)),
    )
  },
}
