import { integer, timestamp } from 'drizzle-orm/pg-core'

export const serialId = () => integer('id').primaryKey().generatedByDefaultAsIdentity()

/** No instant defaults to the database's `now()`: each is written from the injected clock. */
export const instant = (name: string) => timestamp(name, { withTimezone: true, precision: 3 })
