import { createHash } from 'node:crypto'
import { and, eq, gt, lte, sql } from 'drizzle-orm'
import { addMs, MINUTE_MS, SECOND_MS } from '@/lib/calendar/durations'
import { countOf } from '@/lib/text/count-of'
import { onlyRow } from '../database/rows'
import { refusal } from '../http/refusal'
import type { Deadline } from '../jobs/job'
import type { Runtime } from '../runtime'
import { RATE_RULES, type RateRule } from './rules'
import { rateCounters } from './tables'

type Key = string | number

const counterKey = (rule: RateRule, key: Key) =>
  `${rule}:${createHash('sha256').update(String(key)).digest('base64url')}`

function tooMany(rule: RateRule, waitMs: number) {
  const seconds = Math.ceil(waitMs / SECOND_MS)
  const wait =
    waitMs < MINUTE_MS ? countOf(seconds, 'second') : countOf(Math.ceil(waitMs / MINUTE_MS), 'minute')
  return Object.assign(refusal(429, `Too many ${RATE_RULES[rule].of}. Try again in ${wait}`), {
    headers: { 'retry-after': String(seconds) },
    data: { retry_after: seconds },
  })
}

/**
 * Counts a try and throws the 429 once there are too many. One statement counts and reads, so tries sent together
 * get no extra turns. Call it outside any transaction.
 */
export async function limitRate({ config, db, clock }: Runtime, rule: RateRule, key: Key) {
  if (!config.limitsRates) return
  const { tries, minutes } = RATE_RULES[rule]
  const now = clock.realNow()
  const hasLapsed = lte(rateCounters.expiresAt, now)

  const counter = onlyRow(
    await db
      .insert(rateCounters)
      .values({ key: counterKey(rule, key), tries: 1, expiresAt: addMs(now, minutes * MINUTE_MS) })
      .onConflictDoUpdate({
        target: rateCounters.key,
        set: {
          tries: sql`case when ${hasLapsed} then 1 else ${rateCounters.tries} + 1 end`,
          expiresAt: sql`case when ${hasLapsed} then excluded.expires_at else ${rateCounters.expiresAt} end`,
        },
      })
      .returning(),
  )
  if (counter.tries > tries) throw tooMany(rule, counter.expiresAt.getTime() - now.getTime())
}

/** Takes back a try that turned out well, for a rule that is only about failures. */
export async function uncountTry({ config, db }: Runtime, rule: RateRule, key: Key) {
  if (!config.limitsRates) return
  await db
    .update(rateCounters)
    .set({ tries: sql`${rateCounters.tries} - 1` })
    .where(and(eq(rateCounters.key, counterKey(rule, key)), gt(rateCounters.tries, 0)))
}

export const rateCounterSweep: Deadline = {
  name: 'rate-counter-sweep',
  // Counters age by the real clock, so moving the demo's brings none due.
  nextDue: () => Promise.resolve(null),
  sweep: async ({ db, clock }) => db.delete(rateCounters).where(lte(rateCounters.expiresAt, clock.realNow())),
}
