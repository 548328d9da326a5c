import { sql } from 'drizzle-orm'
import type { Term } from '@/lib/search/search-terms'
import { typosAllowedIn, wordsMeantBy } from '@/lib/search/typos'
import { isPublic, listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import { hasEveryTerm } from './text-query'

/** Low enough that a short word with one wrong letter passes. `wordsMeantBy` has the last say. */
const LEAST_LIKENESS = '0.35'
const LISTINGS_TO_CONSULT = 30

async function unknownWords(db: Database, terms: Term[]) {
  const checks = terms.map(
    (term) => sql`select ${term.word}::text as word
      where not exists (select from ${listings} where ${isPublic} and ${hasEveryTerm([term])})`,
  )
  const { rows } = await db.execute<{ word: string }>(sql.join(checks, sql` union `))
  return rows.map(({ word }) => word)
}

/** Every word of the listings that come nearest to each typed word, by trigrams. */
function wordsNear(db: Database, typedWords: string[]) {
  return db.transaction(async (tx) => {
    await tx.execute(sql`select set_config('pg_trgm.word_similarity_threshold', ${LEAST_LIKENESS}, true)`)
    const { rows } = await tx.execute<{ word: string }>(sql`
      select distinct unnest(string_to_array(nearest.search_text, ' ')) as word
      from unnest(string_to_array(${typedWords.join(' ')}, ' ')) as typed, lateral (
        select ${listings.searchText} from ${listings}
        where ${isPublic} and typed <% ${listings.searchText}
        order by word_similarity(typed, ${listings.searchText}) desc, ${listings.id}
        limit ${LISTINGS_TO_CONSULT}
      ) as nearest`)
    return rows.map(({ word }) => word)
  })
}

/** Only a word that no listing has is taken for a typo, so that "light" never finds "night". */
export async function forgiveTypos(db: Database, terms: Term[]): Promise<Term[]> {
  const suspects = terms.filter(({ word }) => typosAllowedIn(word) > 0)
  const unknown = suspects.length > 0 ? await unknownWords(db, suspects) : []
  if (unknown.length === 0) return terms

  const known = await wordsNear(db, unknown)
  return terms.map((term) =>
    unknown.includes(term.word) ? { ...term, corrections: wordsMeantBy(term.word, known) } : term,
  )
}
