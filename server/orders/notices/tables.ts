import { index, pgTable, uuid } from 'drizzle-orm/pg-core'
import { instant } from '@/server/platform/database/columns'
import { orders } from '../tables'

/** When an order's parties are next reminded of something that lies ahead. */
export const orderReminders = pgTable(
  'order_reminders',
  {
    orderId: uuid('order_id')
      .primaryKey()
      .references(() => orders.id),
    dueAt: instant('due_at').notNull(),
  },
  (table) => [index().on(table.dueAt)],
)
