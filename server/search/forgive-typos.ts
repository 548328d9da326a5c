import { sql } from 'drizzle-orm'
import { isPublic, knownWords, listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import type { Term } from './search-terms'
import { hasEveryTerm } from './text-query'
import { typosAllowedIn, wordsMeantBy } from './typos'

/** By trigrams. `wordsMeantBy` has the last say. */
const NEAREST_WORDS = 40

/** Materialised, or the planner expects an early match and reads the whole table for a word that is in none. */
const wordsNearIfUnknown = (term: Term) => sql`
  select ${term.word}::text as typed, word
  from (select word from ${knownWords} order by word <-> ${term.word} limit ${NEAREST_WORDS}) as nearest
  where not exists (
    with holders as materialized (select from ${listings} where ${isPublic} and ${hasEveryTerm([term])})
    select from holders
  )`

/**
 * The terms with what their typos meant, or null when there is nothing to mend. Only a word that no listing
 * has is taken for a typo, so that "light" never finds "night".
 */
export async function forgiveTypos(db: Database, terms: Term[]): Promise<Term[] | null> {
  const suspects = terms.filter(({ word }) => typosAllowedIn(word) > 0)
  if (suspects.length === 0) return null

  const { rows } = await db.execute<{ typed: string; word: string }>(
    sql.join(suspects.map(wordsNearIfUnknown), sql` union `),
  )
  const mended = terms.map((term) => {
    const near = rows.filter(({ typed }) => typed === term.word).map(({ word }) => word)
    const others = near.filter((word) => word !== term.word)
    return { ...term, corrections: wordsMeantBy(term.word, others) }
  })
  return mended.some(({ corrections }) => corrections.length > 0) ? mended : null
}
