import { z } from 'zod'
import type { Party } from '@/lib/orders/lifecycle'
import { describeSuspension } from '@/lib/orders/suspension'
import { getMember } from '@/server/accounts'
import type { Notification } from '@/server/notifications'
import type { Database } from '@/server/platform/database/database'
import { defineJob, handleJob } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { closeRequest } from './close-request'
import { gatherFacts } from './notices/notice'
import { tellParty } from './notices/tell-parties'
import { lockOrder, openOrdersOf, type StoredOrder } from './order'

const isUnanswered = ({ status, isCapturing }: StoredOrder) => status === 'Pending' && !isCapturing

type Letter = (about: { reader: Party; name: string; items: string; order: StoredOrder }) => Notification

/** A letter without a topic, since no member would choose to miss it. */
async function tellOtherParties(runtime: Runtime, tx: Database, memberId: number, letter: Letter) {
  for (const order of await openOrdersOf(tx, memberId)) {
    if (isUnanswered(order)) continue
    const facts = await gatherFacts(tx, order, 'operator')
    const [reader, { name }] =
      order.ownerId === memberId ? (['renter', facts.owner] as const) : (['owner', facts.renter] as const)
    await tellParty(runtime, tx, facts, reader, letter({ reader, name, items: facts.items, order }))
  }
}

/** A job, because orders are locked before members everywhere else. */
const requestsMustEnd = defineJob('requests-must-end', z.object({ memberId: z.int() }))

/** A suspended owner cannot answer a request, and a suspended renter's must not be accepted. */
export const requestEnding = handleJob(requestsMustEnd, async (runtime, { memberId }) => {
  const { db } = runtime
  if (!(await getMember(db, memberId)).suspendedAt) return
  for (const { id } of (await openOrdersOf(db, memberId)).filter(isUnanswered)) {
    await db.transaction(async (tx) => {
      const order = await lockOrder(tx, id)
      if (isUnanswered(order)) await closeRequest(runtime, tx, order, { action: 'drop', by: 'operator' })
    })
  }
})

/** Cancels the member's requests, and tells the other party of each paid order what happens next. */
export async function followSuspension(runtime: Runtime, tx: Database, memberId: number) {
  await runtime.jobs.enqueue(tx, requestsMustEnd, { memberId })
  await tellOtherParties(runtime, tx, memberId, ({ reader, name, items, order }) => ({
    subject: `${name}’s account is suspended: ${items}`,
    paragraphs: describeSuspension(reader, name, order.status),
    sms: `${name}’s account is suspended. See what happens next with ${items}.`,
  }))
}

export const followRestoration = (runtime: Runtime, tx: Database, memberId: number) =>
  tellOtherParties(runtime, tx, memberId, ({ name, items }) => ({
    subject: `${name}’s account is open again: ${items}`,
    paragraphs: [`${name}’s suspension has ended, and your order carries on as usual.`],
  }))
