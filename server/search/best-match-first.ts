import { and, desc, eq, not, sql } from 'drizzle-orm'
import { listings } from '@/server/listings/tables'
import type { Term } from './search-terms'
import { holdsTerm } from './text-query'

/** Each merit settles only what those before it leave tied. Equal matches stay tied, for distance to decide. */
export function bestMatchFirst(terms: Term[]) {
  if (terms.length === 0) return []
  const wholeWords = terms.map((term) => ({ ...term, isPrefix: false }))
  const isAbout = (wanted: Term[]) => and(...wanted.map((term) => holdsTerm(listings.searchSubject, term)))
  const namedInFull = wholeWords.map((term) => sql`${holdsTerm(listings.searchNames, term)}::int`)
  return [
    isAbout(wholeWords),
    isAbout(terms),
    sql.join(namedInFull, sql` + `),
    not(listings.isAccessory),
    eq(listings.searchTitle, terms.map(({ word }) => word).join(' ')),
  ].map((merit) => desc(sql`(${merit})`))
}
