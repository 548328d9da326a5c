import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import type { GearRecord } from '@/server/listings'
import { BRAND_SPELLINGS, OTHER_BRANDS } from './derive-gear-brands'

/** lensfun's XML files, one after another. */
const SOURCE = new URL(import.meta.resolve('@neoanaloglabkk/lensfun-wasm/core-data'))

/** With fewer models than this, a maker is suggested after our own list. */
const WELL_KNOWN_MODELS = 10

/** Stand-ins for a compact's built-in lens, a film format or a family of cameras: nothing to rent by that name. */
const NOT_A_PRODUCT = /fixed lens|compatibles|^standard$|^35mm film/i

function englishText(entry: string, tag: string) {
  const [, text = ''] =
    new RegExp(`<${tag} lang="en">([^<]*)`).exec(entry) ?? new RegExp(`<${tag}>([^<]*)`).exec(entry) ?? []
  return text.replaceAll('&amp;', '&').replace(/\s+/g, ' ').trim()
}

const withoutPrefix = (model: string, maker: string) =>
  model.toLowerCase().startsWith(`${maker.toLowerCase()} `) ? model.slice(maker.length + 1) : model

const xml = readFileSync(SOURCE, 'utf8').replace(/<!--.*?-->/gs, '')
const modelsByBrand = new Map(OTHER_BRANDS.map((brand) => [brand, new Set<string>()]))

for (const [entry] of xml.matchAll(/<(camera|lens)>.*?<\/\1>/gs)) {
  const maker = englishText(entry, 'maker')
  const model = englishText(entry, 'model')
  if (maker === 'Generic' || NOT_A_PRODUCT.test(model)) continue
  const brand = BRAND_SPELLINGS[maker] ?? maker
  const models = modelsByBrand.get(brand) ?? new Set()
  modelsByBrand.set(brand, models.add(withoutPrefix(withoutPrefix(model, maker), brand)))
}

const prominence = ({ brand, models }: GearRecord) =>
  Math.max(models.length, OTHER_BRANDS.includes(brand) ? WELL_KNOWN_MODELS : 0)

const gear = [...modelsByBrand]
  .map(([brand, models]) => ({
    brand,
    models: [...models].sort(new Intl.Collator('en', { numeric: true }).compare),
  }))
  .sort((one, other) => prominence(other) - prominence(one))

mkdirSync('dist/data', { recursive: true })
writeFileSync('dist/data/gear.json', JSON.stringify(gear))
