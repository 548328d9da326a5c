import { like } from 'drizzle-orm'
import { members } from '@/server/accounts/tables'
import type { Database } from '@/server/platform/database/database'
import { sandboxAccounts, sandboxPaymentIntents } from '../sandbox/tables'
import { demoSeedSteps } from '../seed/tables'

/** A demo leaves members whose logins anyone has, operators among them, and orders that no real money backs. */
export async function holdsDemoData(db: Database) {
  const counts = await Promise.all([
    db.$count(demoSeedSteps),
    db.$count(sandboxAccounts),
    db.$count(sandboxPaymentIntents),
    db.$count(members, like(members.email, 'member-____________@example.com')),
  ])
  return counts.some((count) => count > 0)
}
