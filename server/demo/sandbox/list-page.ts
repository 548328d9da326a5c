import { and, desc, gte, lt, sql, type Column } from 'drizzle-orm'
import type { PgTable } from 'drizzle-orm/pg-core'
import { z } from 'zod'
import { SECOND_MS } from '@/lib/calendar/durations'
import { found } from './endpoint'

const unixSeconds = z.coerce
  .number()
  .int()
  .transform((seconds) => new Date(seconds * SECOND_MS))

/** What every one of Stripe's lists takes, with its default and largest page. */
export const listParams = z.strictObject({
  created: z.strictObject({ gte: unixSeconds.optional(), lt: unixSeconds.optional() }).optional(),
  limit: z.coerce.number().int().min(1).max(100).default(10),
  starting_after: z.string().optional(),
})

/** The clauses of one page, newest first. It reads a row too many, which tells whether there are more. */
export function listPage(
  table: PgTable & { id: Column; createdAt: Column },
  { created, limit, starting_after: after }: z.output<typeof listParams>,
) {
  const { id, createdAt } = table
  const cursor = sql`(select last.created_at, last.id from ${table} as last where last.id = ${after})`
  return {
    where: and(
      created?.gte && gte(createdAt, created.gte),
      created?.lt && lt(createdAt, created.lt),
      after === undefined ? undefined : sql`(${createdAt}, ${id}) < ${cursor}`,
    ),
    order: [desc(createdAt), desc(id)],
    limit: limit + 1,
    answer: (rows: object[]) =>
      found({ object: 'list', data: rows.slice(0, limit), has_more: rows.length > limit }),
  }
}
