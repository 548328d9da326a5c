import { and, eq, isNull } from 'drizzle-orm'
import { dismissReport, restoreListing, takeDownListing } from '@/server/admin'
import { reports } from '@/server/admin/tables'
import type { Act } from '../story'

/** Closes whatever the story's renter has reported. */
export const dismiss =
  (note: string): Act =>
  async ({ runtime, operator, renter }) => {
    const open = await runtime.db
      .select({ id: reports.id })
      .from(reports)
      .where(and(eq(reports.reporterId, renter.id), isNull(reports.closedAt)))
    for (const { id } of open) await dismissReport(runtime, operator, id, note)
  }

export const takeDown =
  (reason: string): Act =>
  async ({ runtime, operator, items }) => {
    for (const { id } of items) await takeDownListing(runtime, operator, id, reason)
  }

export const restore =
  (note: string): Act =>
  async ({ runtime, operator, items }) => {
    for (const { id } of items) await restoreListing(runtime, operator, id, note)
  }
