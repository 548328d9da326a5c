import { randomInt } from 'node:crypto'
import { and, eq, gt, lt, sql } from 'drizzle-orm'
import { addMs, MINUTE_MS } from '@/lib/calendar/durations'
import type { Database } from '@/server/platform/database/database'
import { invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { digest } from './secrets'
import { verificationCodes } from './tables'

export const CODE_LIFETIME_MINUTES = 10
const CODE_DIGITS = 6
const CODE_TRIES = 5

export type CodeOwner = Pick<typeof verificationCodes.$inferSelect, 'memberId' | 'purpose'>

/** A new code replaces the one before it. */
export async function issueCode(
  { clock }: Runtime,
  tx: Database,
  owner: CodeOwner,
  sentTo: string,
): Promise<string> {
  const code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0')
  const fresh = {
    codeHash: digest(code),
    sentTo,
    tries: 0,
    expiresAt: addMs(clock.realNow(), CODE_LIFETIME_MINUTES * MINUTE_MS),
  }
  await tx
    .insert(verificationCodes)
    .values({ ...owner, ...fresh })
    .onConflictDoUpdate({ target: [verificationCodes.memberId, verificationCodes.purpose], set: fresh })
  return code
}

export const incorrectCode = () =>
  invalid('code', 'Incorrect confirmation code — Check the spelling or get a new code')

/**
 * Gives the address or number that the code proves. The try is counted by the statement that reads the code,
 * so guesses sent together get no extra turns.
 */
export async function redeemCode({ db, clock }: Runtime, owner: CodeOwner, typed: string) {
  const isTheirs = and(
    eq(verificationCodes.memberId, owner.memberId),
    eq(verificationCodes.purpose, owner.purpose),
  )
  const [stored] = await db
    .update(verificationCodes)
    .set({ tries: sql`${verificationCodes.tries} + 1` })
    .where(
      and(
        isTheirs,
        lt(verificationCodes.tries, CODE_TRIES),
        gt(verificationCodes.expiresAt, clock.realNow()),
      ),
    )
    .returning()

  const code = typed.replace(/[\s-]/g, '').padStart(CODE_DIGITS, '0')
  if (stored?.codeHash !== digest(code)) throw incorrectCode()

  const [spent] = await db
    .delete(verificationCodes)
    .where(and(isTheirs, eq(verificationCodes.codeHash, stored.codeHash)))
    .returning()
  if (!spent?.sentTo) throw incorrectCode()
  return spent.sentTo
}
