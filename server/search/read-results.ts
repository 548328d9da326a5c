import { and, eq, sql, type SQL } from 'drizzle-orm'
import type { SearchResult } from '@/lib/api/contracts/search'
import { presentScore } from '@/lib/reviews/reviews'
import { brands, categories, listingPhotos, listings } from '@/server/listings/tables'
import { presentPhoto } from '@/server/photos'
import { photos } from '@/server/photos/tables'
import type { Database } from '@/server/platform/database/database'
import { prepareOnce } from '@/server/platform/database/prepare-once'

const ICON_SPRITE = '/generated/icons.svg'

export interface Selection {
  where: SQL | undefined
  orderBy: SQL[]
  limit: number
  offset?: number
  distance?: SQL<number> | null
}

interface Found {
  id: number
  km: number | null
}

const toOneDecimal = (value: number) => Math.round(value * 10) / 10

/** Ranks on the listings alone, so that only the page that is shown pays for the joins. */
export function findListings(
  db: Database,
  { where, orderBy, limit, offset = 0, distance }: Selection,
  total: SQL<number | null> = sql`null`,
) {
  return db
    .select({ id: listings.id, km: distance ?? sql<null>`null`, total })
    .from(listings)
    .where(where)
    .orderBy(...orderBy)
    .limit(limit)
    .offset(offset)
}

const cardsQuery = prepareOnce('listing_cards', (db) =>
  db
    .select({
      id: listings.id,
      slug: listings.slug,
      type: listings.type,
      name: listings.name,
      brand_id: listings.brandId,
      brand_name: brands.name,
      category_id: categories.id,
      category_name: categories.title,
      price: listings.price,
      deposit: listings.deposit,
      charge_every_day: listings.chargeEveryDay,
      suburb: listings.suburb,
      state: listings.state,
      coords: { lat: listings.lat, long: listings.long },
      score: { reviewScore: listings.reviewScore, reviewCount: listings.reviewCount },
      icon: categories.icon,
      cover: {
        id: photos.id,
        width: photos.width,
        height: photos.height,
        widths: photos.widths,
        placeholder: photos.placeholder,
      },
    })
    .from(listings)
    .innerJoin(categories, eq(categories.id, listings.categoryId))
    .leftJoin(brands, eq(brands.id, listings.brandId))
    .leftJoin(listingPhotos, and(eq(listingPhotos.listingId, listings.id), eq(listingPhotos.position, 0)))
    .leftJoin(photos, eq(photos.id, listingPhotos.photoId))
    .where(sql`${listings.id} = any(${sql.placeholder('ids')}::int[])`),
)

/** In the order given. */
export async function presentResults(db: Database, found: Found[]): Promise<SearchResult[]> {
  if (found.length === 0) return []
  const cards = await cardsQuery(db).execute({ ids: found.map(({ id }) => id) })
  const cardOf = new Map(cards.map((card) => [card.id, card]))

  return found.flatMap(({ id, km }) => {
    const card = cardOf.get(id)
    if (!card) return []
    const { icon, score, cover, ...result } = card
    return {
      ...result,
      ...presentScore(score),
      photos: cover ? [presentPhoto(cover)] : [],
      category_svg_url: `${ICON_SPRITE}#${icon}`,
      distance_km: km === null ? null : toOneDecimal(km),
    }
  })
}

export const readResults = async (db: Database, selection: Selection) =>
  presentResults(db, await findListings(db, selection))
