import { and, count, desc, eq, gte, sql, type SQL } from 'drizzle-orm'
import type { SearchFilter } from '@/lib/api/contracts/search'
import { capacityChoices, type Facets } from '@/lib/search/facets'
import { isPublic, listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import { countListingsByBrand } from './count-listings-by-brand'
import { countListingsByCategory } from './count-listings-by-category'
import { filterConditions, studioFeatures } from './filter-conditions'

const MOST_CHOICES = 30

const isStudio = eq(listings.type, 'location')
const countWhere = (condition?: SQL) => sql<number>`(count(*) filter (where ${condition ?? sql`true`}))::int`

async function countCapacities(db: Database, among: SQL | undefined, chosen?: number) {
  const choices = capacityChoices(chosen)
  const counts = choices.map((people) => countWhere(gte(listings.capacity, people)))
  const { totals } = onlyRow(
    await db
      .select({ totals: sql<number[]>`array[${sql.join(counts, sql`, `)}]` })
      .from(listings)
      .where(and(isPublic, isStudio, among)),
  )
  return choices.map((people, index) => ({ people, total: totals[index] ?? 0 }))
}

/** A studio must have every chosen feature, so each is counted with the others in force. */
async function countFeatures(db: Database, among: SQL | undefined, chosen: string[] = []) {
  const name = sql<string>`feature.name`
  const found = await db
    .select({ name, total: count() })
    .from(listings)
    .crossJoin(sql`lateral (select distinct unnest(${studioFeatures})) as feature(name)`)
    .where(and(isPublic, isStudio, among))
    .groupBy(name)
    .orderBy(desc(count()), name)
    .limit(MOST_CHOICES)
  // Every result has a chosen feature, so its count is the largest.
  const chosenTotal = found[0]?.total ?? 0
  return [
    ...chosen.map((feature) => ({ name: feature, total: chosenTotal })),
    ...found.filter((feature) => !chosen.includes(feature.name)),
  ]
}

/** Five queries, each leaving out its own filter. `matches` is the condition for the filter's words and radius. */
export async function countFacets(
  db: Database,
  filter: SearchFilter,
  { matches, now }: { matches?: SQL; now: Date },
): Promise<Facets> {
  const changed = (change: SearchFilter) => and(matches, filterConditions({ ...filter, ...change }, now))
  const { brand_id, capacity_min, features } = filter
  const anyType = { type: undefined, brand_id: [], capacity_min: undefined, features: [] }

  const [types, categories, brands, capacities, featureCounts] = await Promise.all([
    db
      .select({
        equipment: countWhere(filterConditions({ type: 'equipment', brand_id }, now)),
        location: countWhere(filterConditions({ type: 'location', capacity_min, features }, now)),
      })
      .from(listings)
      .where(and(isPublic, changed(anyType))),
    countListingsByCategory(db, changed({ category_id: [] })),
    countListingsByBrand(db, { among: changed({ brand_id: [] }), chosenIds: brand_id, limit: MOST_CHOICES }),
    countCapacities(db, changed({ capacity_min: undefined }), capacity_min),
    countFeatures(db, changed({}), features),
  ])
  return { types: onlyRow(types), categories, brands, capacities, features: featureCounts }
}
