import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import { platformAccount } from './tables'

type PlatformAccount = typeof platformAccount.$inferSelect

export async function findPlatformAccount(db: Database): Promise<PlatformAccount | undefined> {
  const [account] = await db.select().from(platformAccount)
  return account
}

/** Makes the row when there is none, and locks it until `tx` ends. */
export const changePlatformAccount = async (tx: Database, set: Partial<PlatformAccount>) =>
  onlyRow(
    await tx
      .insert(platformAccount)
      .values(set)
      .onConflictDoUpdate({ target: platformAccount.id, set })
      .returning(),
  )

export const lockPlatformAccount = (tx: Database) => changePlatformAccount(tx, { id: true })

/** The next sweep does the check, so moves that run short together are told of together. */
export const askForBalanceCheck = (tx: Database) => changePlatformAccount(tx, { checkedAt: null })
