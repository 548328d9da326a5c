import { eq } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { payoutProfiles } from './tables'

export type PayoutProfile = typeof payoutProfiles.$inferSelect

export async function findPayoutProfile(db: Database, memberId: number): Promise<PayoutProfile | undefined> {
  const [profile] = await db.select().from(payoutProfiles).where(eq(payoutProfiles.memberId, memberId))
  return profile
}
