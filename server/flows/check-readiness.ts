import { sql } from 'drizzle-orm'
import { RETRY_SOON } from '@/server/platform/database/fault'
import { refusal } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { withinSeconds } from '@/server/platform/time-limit'

/** A database behind a broken network does not refuse: it says nothing. */
const PATIENCE_SECONDS = 5

export async function checkReadiness({ db, log }: Runtime) {
  try {
    await withinSeconds(PATIENCE_SECONDS, db.execute(sql`select 1`))
  } catch (error) {
    log.error({ err: error }, 'the database does not answer')
    throw Object.assign(refusal(503, 'The database does not answer'), { headers: RETRY_SOON })
  }
  return { status: 'ok' } as const
}
