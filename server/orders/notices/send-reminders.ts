import { and, eq, lte } from 'drizzle-orm'
import { earliestDue, sweepEach } from '@/server/platform/jobs/due-times'
import type { Deadline } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { lockOrder } from '../order'
import { gatherFacts } from './notice'
import { planReminder, remindersOf } from './plan-reminder'
import { orderReminders as reminders } from './tables'
import { tellParty } from './tell-parties'

const remind = (runtime: Runtime, orderId: string) =>
  runtime.db.transaction(async (tx) => {
    const now = runtime.clock.now()
    const order = await lockOrder(tx, orderId)
    const isStillDue = and(eq(reminders.orderId, orderId), lte(reminders.dueAt, now))
    if ((await tx.$count(reminders, isStillDue)) === 0) return
    await planReminder(tx, order, now)

    const reminder = remindersOf(order).find(({ at, until }) => at <= now && now < until)
    if (!reminder) return
    const facts = await gatherFacts(tx, order, 'system')
    // The other party has been told that this rental may not go ahead.
    if (order.status === 'Accepted' && (facts.owner.isSuspended || facts.renter.isSuspended)) return
    const letters = reminder.words(facts)
    for (const party of ['renter', 'owner'] as const) {
      const letter = letters[party]
      if (letter)
        await tellParty(runtime, tx, facts, party, { ...letter, topic: 'reminders', staleKey: orderId })
    }
  })

export const orderReminder: Deadline = {
  name: 'order-reminder',
  nextDue: ({ db }) => earliestDue(db, reminders.dueAt),
  async sweep(runtime) {
    const { db, clock, log } = runtime
    const due = await db
      .select({ orderId: reminders.orderId })
      .from(reminders)
      .where(lte(reminders.dueAt, clock.now()))
    await sweepEach(log, 'a reminder could not be sent', due, ({ orderId }) => remind(runtime, orderId))
  },
}
