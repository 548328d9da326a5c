import { sql, type SQLWrapper } from 'drizzle-orm'
import { listings, searchKeys } from '@/server/listings/tables'
import type { Box } from './distance'
import { spellingsFor, type Term } from './search-terms'

// Besides its words, `search_keys` gives a listing the starts of each ("^so", "^son") and its square of the map
// ("@-68,302"). Whole keys let the index skip ahead, where PostgreSQL's own prefix match reads every holder.
// Changing these figures takes a migration of that function.
const START_LETTERS = { fewest: 2, most: 10 }
const SQUARES_PER_DEGREE = 2

/** Beyond this, the index on the coordinates narrows a search as well. */
const MOST_SQUARES = 30

function keyOfStart(start: string) {
  const letters = [...start].length
  return letters < START_LETTERS.fewest || letters > START_LETTERS.most ? `'${start}':*` : `'^${start}'`
}

/** In PostgreSQL's `tsquery` notation. Search words hold no quote or backslash, so quoting them is enough. */
function keysOfTerm(term: Term) {
  const { whole, starts } = spellingsFor(term)
  return [...whole.map((word) => `'${word}'`), ...starts.map(keyOfStart)]
}

function squaresBetween(from: number, to: number) {
  const first = Math.floor(from * SQUARES_PER_DEGREE)
  // Near a pole a box has no end.
  const length = Math.min(Math.floor(to * SQUARES_PER_DEGREE) - first + 1, MOST_SQUARES + 1)
  return Array.from({ length }, (_, index) => first + index)
}

/** The squares of the map that a box touches, or undefined when they are too many to be worth asking for. */
export function squaresOf({ south, north, west, east }: Box) {
  const columns = squaresBetween(west, east)
  const keys = squaresBetween(south, north).flatMap((row) => columns.map((column) => `'@${row},${column}'`))
  return keys.length <= MOST_SQUARES ? keys : undefined
}

/** Answered by the index. Given `squares`, the listing must also lie in one of them. */
export function hasEveryTerm(terms: Term[], squares?: string[]) {
  const choices = [...terms.map(keysOfTerm), ...(squares ? [squares] : [])]
  return sql`${searchKeys(listings)} @@ ${choices.map((keys) => `(${keys.join(' | ')})`).join(' & ')}::tsquery`
}

/** For ranking rows that are already found, where it spares building the keys of each. */
export function holdsTerm(words: SQLWrapper, term: Term) {
  const { whole, starts } = spellingsFor(term)
  const others = whole.filter((word) => !starts.some((start) => word.startsWith(start)))
  const patterns = [...starts.map((start) => `% ${start}%`), ...others.map((word) => `% ${word} %`)]
  return sql`(' ' || ${words} || ' ' like any (${sql.param(patterns)}::text[]))`
}
