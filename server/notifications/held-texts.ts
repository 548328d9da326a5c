import { eq, lte, min } from 'drizzle-orm'
import { getMember } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/only-row'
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
  nextDue: async ({ db }) => onlyRow(await db.select({ at: min(heldTexts.dueAt) }).from(heldTexts)).at,
  async sweep(runtime) {
    const { db, clock } = runtime
    const due = await db
      .select({ id: heldTexts.id })
      .from(heldTexts)
      .where(lte(heldTexts.dueAt, clock.now()))
      .orderBy(heldTexts.id)
    for (const { id } of due) await db.transaction((tx) => release(runtime, tx, id))
  },
}
