import { index, integer, pgTable, unique } from 'drizzle-orm/pg-core'
import { memberId } from '@/server/accounts/tables'
import { listings } from '@/server/listings/tables'
import { serialId } from '@/server/platform/database/columns'

export const favourites = pgTable(
  'favourites',
  {
    id: serialId(),
    memberId: memberId('member_id').notNull(),
    listingId: integer('listing_id')
      .notNull()
      .references(() => listings.id, { onDelete: 'cascade' }),
  },
  (table) => [unique().on(table.memberId, table.listingId), index().on(table.listingId)],
)
