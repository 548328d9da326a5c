import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { desc, eq, lte } from 'drizzle-orm'
import { DEMO_LISTINGS } from '@/server/demo/catalogue'
import { findOrMakeBrand } from '@/server/listings/brands'
import { parentCategories } from '@/server/listings/categories'
import { searchColumns } from '@/server/listings/search-columns'
import { brands, categories, listingPhotos, listings } from '@/server/listings/tables'
import { suburbs } from '@/server/places/tables'
import type { Runtime } from '@/server/platform/runtime'
import type { Chance } from './chance'

const ENDINGS = ['', '', '', ' kit', ' with case', ' with two batteries', ' package', ' and accessories']
/** Of cameras and lenses. The rest are the demo's own models, which are the ones most rented today. */
const SHARE_FROM_THE_LONG_TAIL = 0.7

async function readModels({ db, packageRoot }: Runtime, chance: Chance) {
  const text = await readFile(join(packageRoot, 'dist/data/gear.json'), 'utf8')
  const models = []
  for (const maker of JSON.parse(text) as { brand: string; models: string[] }[]) {
    const brand = await findOrMakeBrand(db, maker.brand)
    models.push(...maker.models.map((model) => ({ brand, model, rank: chance.fraction() })))
  }
  models.sort((one, other) => one.rank - other.rank)
  const isLens = ({ model }: { model: string }) => /\d ?mm/.test(model)
  return new Map([
    ['cameras', models.filter((model) => !isLens(model))],
    ['lenses', models.filter(isLens)],
  ])
}

/** Gives a maker of listings: each is one of the demo's, with another model, title, price and suburb. */
export async function planListings(runtime: Runtime, chance: Chance) {
  const { db } = runtime
  const templates = await db
    .select({ listing: listings, brand: brands, category: categories, parent: parentCategories })
    .from(listings)
    .innerJoin(categories, eq(categories.id, listings.categoryId))
    .leftJoin(parentCategories, eq(parentCategories.id, categories.parentId))
    .leftJoin(brands, eq(brands.id, listings.brandId))
    .where(lte(listings.id, DEMO_LISTINGS.length))
    .orderBy(listings.id)
  const photos = await db
    .select()
    .from(listingPhotos)
    .where(lte(listingPhotos.listingId, DEMO_LISTINGS.length))
  const places = await db.select().from(suburbs).orderBy(desc(suburbs.prominence), suburbs.id)
  const modelsOf = await readModels(runtime, chance)

  return function nextListing() {
    const { listing, category, parent, ...template } = chance.pick(templates)
    const others = modelsOf.get(parent?.slug ?? '')
    const other = others && chance.happens(SHARE_FROM_THE_LONG_TAIL) ? chance.pickEarly(others) : undefined
    const brand = other?.brand ?? template.brand
    const model = other?.model ?? listing.model
    const { name: suburb, state, postCode, lat, long, timeZone } = chance.pickEarly(places)
    const name = brand ? `${brand.name} ${model}${chance.pick(ENDINGS)}` : listing.name

    const { id: templateId, ...fields } = {
      ...listing,
      ...{ name, model, suburb, state, postCode, lat, long, timeZone, pin: null },
      brandId: brand?.id ?? null,
      price: Math.max(10, Math.round(listing.price * (0.6 + 0.8 * chance.fraction()))),
    }
    const words = { brand: brand?.name, category: category.title, parentCategory: parent?.title }
    return {
      fields: { ...fields, ...searchColumns(fields, words) },
      photos: photos.filter(({ listingId }) => listingId === templateId),
    }
  }
}
