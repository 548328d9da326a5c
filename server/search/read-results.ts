import { eq, sql, type SQL } from 'drizzle-orm'
import type { SearchResult } from '@/lib/api/contracts/search'
import { presentScore } from '@/lib/reviews'
import { coverPhotos } from '@/server/listings'
import { brands, categories, listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'

const ICON_SPRITE = '/generated/icons.svg'

interface Selection {
  where: SQL | undefined
  orderBy: SQL[]
  limit: number
  offset?: number
  distance?: SQL<number> | null
}

const toOneDecimal = (value: number) => Math.round(value * 10) / 10

export async function readResults(
  db: Database,
  { where, orderBy, limit, offset = 0, distance }: Selection,
): Promise<SearchResult[]> {
  const rows = await db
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
      km: distance ?? sql<null>`null`,
    })
    .from(listings)
    .innerJoin(categories, eq(categories.id, listings.categoryId))
    .leftJoin(brands, eq(brands.id, listings.brandId))
    .where(where)
    .orderBy(...orderBy)
    .limit(limit)
    .offset(offset)
  const covers = await coverPhotos(
    db,
    rows.map(({ id }) => id),
  )

  return rows.map(({ icon, km, score, ...result }) => {
    const cover = covers.get(result.id)
    return {
      ...result,
      ...presentScore(score),
      photos: cover ? [cover] : [],
      category_svg_url: `${ICON_SPRITE}#${icon}`,
      distance_km: km === null ? null : toOneDecimal(km),
    }
  })
}
