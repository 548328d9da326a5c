import { inArray } from 'drizzle-orm'
import type { DayRange } from '@/lib/calendar/day'
import { listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import type { Line } from './holds'
import { readHoldsAndBlocks } from './read-holds-and-blocks'

export interface Wanted {
  lines: readonly Line[]
  range: DayRange
  /** An order or cart group that is being checked again does not compete with itself. */
  ignoreHolderId?: string
}

const spanOf = (ranges: DayRange[]) =>
  ranges.reduce((span, { start, end }) => ({
    start: start < span.start ? start : span.start,
    end: end > span.end ? end : span.end,
  }))

/** Each wish's lines, with what is owned, held and blocked. Three queries serve any number of wishes. */
export async function readStock(db: Database, wishes: readonly Wanted[], now: Date) {
  if (wishes.length === 0) return []
  const listingIds = [...new Set(wishes.flatMap(({ lines }) => lines.map(({ listingId }) => listingId)))]
  const span = spanOf(wishes.map(({ range }) => range))
  const calendarOf = await readHoldsAndBlocks(db, { listingIds, range: span, now })
  const stock = await db
    .select({ id: listings.id, quantity: listings.quantity })
    .from(listings)
    .where(inArray(listings.id, listingIds))

  return wishes.map(({ lines, range, ignoreHolderId }) =>
    lines.map((line) => {
      const { held, blocked } = calendarOf(line.listingId)
      return {
        ...line,
        range,
        owned: stock.find(({ id }) => id === line.listingId)?.quantity ?? 0,
        held: held.filter(({ holderId }) => holderId !== ignoreHolderId),
        blocked: blocked.filter((day) => day >= range.start && day <= range.end),
      }
    }),
  )
}
