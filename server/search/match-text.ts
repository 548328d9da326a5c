import { and, desc, eq, not, sql, type SQL } from 'drizzle-orm'
import { searchTerms, type Term } from '@/lib/search/search-terms'
import { listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import { forgiveTypos } from './forgive-typos'
import { hasEveryTerm, holdsTerm } from './text-query'

interface TextMatch {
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

export async function matchText(
  db: Database,
  text: string,
  { isUnfinished = false } = {},
): Promise<TextMatch> {
  if (text === '') return { ranking: [] }

  const typed = searchTerms(text, { isUnfinished })
  // Signs or emoji alone make no words, yet a title can hold them.
  if (typed.length === 0) return { condition: sql`strpos(${listings.name}, ${text}) > 0`, ranking: [] }

  const terms = await forgiveTypos(db, typed)
  return { condition: hasEveryTerm(terms), ranking: rankingFor(terms) }
}
