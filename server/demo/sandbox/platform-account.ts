import { eq, lte } from 'drizzle-orm'
import { addMs, DAY_MS } from '@/lib/calendar/durations'
import type { PayoutInterval } from '@/lib/payments/payout-rules'
import type { Database } from '@/server/platform/database/database'
import { earliestDue } from '@/server/platform/jobs/due-times'
import type { Deadline } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { lockAvailable, presentBalance } from './balance'
import { endpoint, found, newId } from './endpoint'
import { noParams } from './read-form'
import { announceFunds, nextBusinessDay } from './settlement'
import { sandboxBankTransfers as bankTransfers, sandboxPayoutSchedule as schedule } from './tables'
import { queueWebhook } from './webhooks'

const MONDAY = 1

const NEXT_PAYOUT: Record<Exclude<PayoutInterval, 'manual'>, (after: Date) => Date> = {
  daily: nextBusinessDay,
  weekly(after) {
    const next = nextBusinessDay(after)
    return next.getUTCDay() === MONDAY ? next : NEXT_PAYOUT.weekly(next)
  },
  monthly: (after) =>
    nextBusinessDay(addMs(new Date(Date.UTC(after.getUTCFullYear(), after.getUTCMonth() + 1)), -DAY_MS)),
}

export async function readPayoutInterval(db: Database): Promise<PayoutInterval> {
  const [automatic] = await db.select().from(schedule)
  return automatic?.interval ?? 'manual'
}

export async function setPayoutInterval(runtime: Runtime, tx: Database, interval: PayoutInterval) {
  if (interval === 'manual') await tx.delete(schedule)
  else {
    const set = { interval, nextPayoutAt: NEXT_PAYOUT[interval](runtime.clock.now()) }
    await tx.insert(schedule).values(set).onConflictDoUpdate({ target: schedule.id, set })
  }
  const settings = { object: 'balance_settings', payments: { payouts: { schedule: { interval } } } }
  await queueWebhook(runtime, tx, 'balance_settings.updated', settings)
}

const recordBankTransfer = ({ clock }: Runtime, tx: Database, prefix: string, amount: number) =>
  tx.insert(bankTransfers).values({ id: newId(prefix), amount, createdAt: clock.now() })

export async function topUp(runtime: Runtime, tx: Database, cents: number) {
  await recordBankTransfer(runtime, tx, 'tu', cents)
  await announceFunds(runtime, tx)
}

/** Stripe does not know whose money it is: a payout takes deposits and rent as readily as fees. */
export async function payOut(runtime: Runtime, tx: Database, most = Infinity) {
  const cents = Math.min(most, await lockAvailable(runtime, tx))
  if (cents > 0) await recordBankTransfer(runtime, tx, 'po', -cents)
}

export const sandboxAutomaticPayout: Deadline = {
  name: 'sandbox-automatic-payout',
  nextDue: ({ db }) => earliestDue(db, schedule.nextPayoutAt),
  sweep: (runtime) =>
    runtime.db.transaction(async (tx) => {
      const now = runtime.clock.now()
      const [due] = await tx.select().from(schedule).where(lte(schedule.nextPayoutAt, now)).for('update')
      if (!due) return
      await payOut(runtime, tx)
      const nextPayoutAt = NEXT_PAYOUT[due.interval](now)
      await tx.update(schedule).set({ nextPayoutAt }).where(eq(schedule.id, due.id))
    }),
}

const retrieveAccount = endpoint('GET /v1/account', noParams, async ({ runtime: { config }, tx }) => {
  const payouts = { schedule: { interval: await readPayoutInterval(tx) } }
  const account = { id: 'acct_sandbox', object: 'account', country: 'AU', default_currency: config.currency }
  return found({ ...account, settings: { payouts } })
})

const retrieveBalance = endpoint('GET /v1/balance', noParams, async ({ runtime, tx }) =>
  found(await presentBalance(runtime, tx)),
)

export const platformAccountEndpoints = [retrieveAccount, retrieveBalance]
