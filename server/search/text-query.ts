import { sql, type SQLWrapper } from 'drizzle-orm'
import { spellingsFor, type Term } from '@/lib/search/search-terms'
import { asTextVector, listings } from '@/server/listings/tables'

/** In PostgreSQL's `tsquery` notation. Search words hold no quote or backslash, so quoting them is enough. */
function queryFor(term: Term) {
  const { whole, starts } = spellingsFor(term)
  return `(${[...whole.map((word) => `'${word}'`), ...starts.map((start) => `'${start}':*`)].join(' | ')})`
}

/** Answered by the index. */
export const hasEveryTerm = (terms: Term[]) =>
  sql`${asTextVector(listings.searchText)} @@ ${terms.map(queryFor).join(' & ')}::tsquery`

/** For ranking rows that are already found, where it spares building a text vector for each. */
export function holdsTerm(words: SQLWrapper, term: Term) {
  const { whole, starts } = spellingsFor(term)
  const patterns = [...whole.map((word) => `% ${word} %`), ...starts.map((start) => `% ${start}%`)]
  return sql`(' ' || ${words} || ' ' like any (${sql.param(patterns)}::text[]))`
}
