import { and, desc, eq, not, sql, type SQL } from 'drizzle-orm'
import type { Term } from '@/lib/search/search-terms'
import { listings } from '@/server/listings/tables'
import { hasEveryTerm, holdsTerm } from './text-query'

export interface TextMatch {
  condition?: SQL
  /** Orders the best match first. */
  ranking: SQL[]
}

/** Each merit settles only what those before it leave tied. Equal matches stay tied, for distance to decide. */
function rankingFor(terms: Term[]) {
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

export function matchText(text: string, terms: Term[]): TextMatch {
  if (text === '') return { ranking: [] }
  // Signs or emoji alone make no words, yet a title can hold them.
  if (terms.length === 0) return { condition: sql`strpos(${listings.name}, ${text}) > 0`, ranking: [] }
  return { condition: hasEveryTerm(terms), ranking: rankingFor(terms) }
}
