import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { foldText } from '@/lib/text/fold-text'
import type { Runtime } from '@/server/platform/runtime'

const MOST_SUGGESTIONS = 8

/** An entry of dist/data/gear.json, which has the best-known brands first. */
export interface GearRecord {
  brand: string
  models: string[]
}

/** Without spaces or punctuation, so that "a7iv" is "A7 IV" and "f2.8" is "f/2.8". */
const squash = (text: string) => foldText(text).replace(/[^\p{L}\p{N}]/gu, '')

/** Sony writes "Alpha 7", and everybody else "A7". */
const spellingsOf = (name: string) => [squash(name), squash(name.replace(/^Alpha /, 'A'))]

async function readGear(packageRoot: string) {
  const records = JSON.parse(await readFile(join(packageRoot, 'dist/data/gear.json'), 'utf8')) as GearRecord[]
  return records.map(({ brand, models }) => ({
    brand,
    spellings: spellingsOf(brand),
    models: models.map((model) => ({ brand, model, spellings: spellingsOf(model) })),
  }))
}

const loadGear = ({ memo, packageRoot }: Runtime) => memo('gear', Infinity, () => readGear(packageRoot))

/** Names that are the text come first, then those that start with it, contain it, or contain each of its words. */
function bestMatches<Entry extends { spellings: string[] }>(entries: Entry[], text: string) {
  const whole = squash(text)
  if (whole === '') return []
  const words = text.split(' ').map(squash)
  const tests = [
    (name: string) => name === whole,
    (name: string) => name.startsWith(whole),
    (name: string) => name.includes(whole),
    (name: string) => words.every((word) => name.includes(word)),
  ]
  const matches = tests.flatMap((test) => entries.filter(({ spellings }) => spellings.some(test)))
  return [...new Set(matches)].slice(0, MOST_SUGGESTIONS)
}

export const suggestBrands = async (runtime: Runtime, text: string) =>
  bestMatches(await loadGear(runtime), text).map(({ brand }) => brand)

export async function suggestModels(runtime: Runtime, { q, brand }: { q: string; brand: string }) {
  const wanted = squash(brand)
  const makers = (await loadGear(runtime)).filter(({ spellings }) => !wanted || spellings.includes(wanted))
  const models = makers.flatMap((maker) => maker.models)
  return bestMatches(models, q).map((match) => ({ brand: match.brand, model: match.model }))
}
