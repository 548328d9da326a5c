import { eq, gt, sql } from 'drizzle-orm'
import { addMs, DAY_MS } from '@/lib/calendar/durations'
import type { Database } from '@/server/platform/database/database'
import { findRow } from '@/server/platform/database/rows'
import type { Answer } from './endpoint'
import { sandboxIdempotencyKeys as keys } from './tables'

const KEY_LIFETIME_MS = DAY_MS

const KEY_REUSED: Answer = {
  status: 400,
  body: {
    error: {
      type: 'idempotency_error',
      message: 'This idempotency key was first used with different parameters.',
    },
  },
}

/** Replays the first result under a key, failures included, for as long as Stripe promises to. */
export async function answerOnce(
  tx: Database,
  { key, request, now }: { key: string; request: string; now: Date },
  work: () => Promise<Answer>,
): Promise<Answer> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${key}, 0))`)
  const first = await findRow(tx, keys, eq(keys.key, key), gt(keys.expiresAt, now))
  if (first) return first.request === request ? first : KEY_REUSED

  const answer = await work()
  if (answer.failedValidation) return answer

  const result = { request, status: answer.status, body: answer.body, expiresAt: addMs(now, KEY_LIFETIME_MS) }
  await tx
    .insert(keys)
    .values({ key, ...result })
    .onConflictDoUpdate({ target: keys.key, set: result })
  return answer
}
