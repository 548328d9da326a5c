import { index, pgTable, unique } from 'drizzle-orm/pg-core'
import { memberId } from '@/server/accounts/tables'
import { partOfListing } from '@/server/listings/tables'
import { serialId } from '@/server/platform/database/columns'

export const favourites = pgTable(
  'favourites',
  {
    id: serialId(),
    memberId: memberId('member_id').notNull(),
    listingId: partOfListing(),
  },
  (table) => [unique().on(table.memberId, table.listingId), index().on(table.listingId)],
)
