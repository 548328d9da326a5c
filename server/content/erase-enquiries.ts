import { eq, sql } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { contactMessages } from './tables'

export async function eraseEnquiriesFrom(tx: Database, email: string) {
  await tx.delete(contactMessages).where(eq(sql`lower(${contactMessages.email})`, email))
}
