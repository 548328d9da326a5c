import { sql } from 'drizzle-orm'
import pTimeout from 'p-timeout'
import { SECOND_MS } from '@/lib/calendar/durations'
import { RETRY_SOON } from '@/server/platform/database/fault'
import { refusal } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'

/** A database behind a broken network does not refuse: it says nothing. */
const PATIENCE = { milliseconds: 5 * SECOND_MS, message: 'No answer in 5 seconds.' }

export async function checkReadiness({ db, log }: Runtime) {
  try {
    await pTimeout(db.execute(sql`select 1`), PATIENCE)
  } catch (error) {
    log.error({ err: error }, 'the database does not answer')
    throw Object.assign(refusal(503, 'The database does not answer'), { headers: RETRY_SOON })
  }
  return { status: 'ok' } as const
}
