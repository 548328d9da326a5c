import { eq, sql } from 'drizzle-orm'
import { addDays, todayIn, toWireDay } from '@/lib/calendar/day'
import { routes } from '@/lib/routes/routes'
import { brands, categories, listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import { DAYS_AHEAD } from './add-orders'
import { createChance, type Chance } from './chance'

const SAMPLE_SIZE = 5000
const RADII_KM = [10, 25, 50, 50]

type Sampled = Awaited<ReturnType<typeof sampleListings>>[number]

const sampleListings = (db: Database) =>
  db
    .select({
      ...{ type: listings.type, slug: listings.slug, name: listings.name, model: listings.model },
      ...{ lat: listings.lat, long: listings.long, timeZone: listings.timeZone },
      brand: brands.name,
      category: categories.title,
    })
    .from(listings)
    .innerJoin(categories, eq(categories.id, listings.categoryId))
    .leftJoin(brands, eq(brands.id, listings.brandId))
    .orderBy(sql`md5(${listings.slug})`)
    .limit(SAMPLE_SIZE)

/** Doubles the third letter of the first word: "Cannon". */
const misspelt = (text: string) => text.replace(/^(\p{L}{2})(\p{L})/u, '$1$2$2')

/** Half name a model, a fifth a kind of thing, a tenth a whole brand, a tenth both, and a tenth have a typo. */
function wordsFor(chance: Chance, { name, model, brand, category }: Sampled) {
  const [maker, thing] = brand ? [brand, model.split(' ').slice(0, 3).join(' ')] : ['', name]
  const full = `${maker} ${thing}`
  const phrases = [
    thing,
    thing,
    full,
    full,
    full,
    category,
    category,
    maker || category,
    `${maker} ${category}`,
  ]
  return chance.pick([...phrases, misspelt(full)]).trim()
}

/** Endless searches and listing addresses, spread as the catalogue is, so that no cache can answer them. */
export async function createQuestions(db: Database) {
  const sample = await sampleListings(db)
  const chance = createChance(7)

  return {
    listingPath: () => routes.listing(chance.pick(sample)),
    search() {
      const { lat, long, timeZone } = chance.pick(sample)
      const start = addDays(todayIn(timeZone, new Date()), chance.between(1, DAYS_AHEAD))
      return {
        ...{ name: wordsFor(chance, chance.pick(sample)), lat, long, radius_km: chance.pick(RADII_KM) },
        start_date: toWireDay(start),
        end_date: toWireDay(addDays(start, chance.between(2, 6))),
      }
    },
  }
}

export type Questions = Awaited<ReturnType<typeof createQuestions>>
