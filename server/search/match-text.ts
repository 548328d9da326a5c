import { desc, eq, sql, type SQL } from 'drizzle-orm'
import { searchWords } from '@/lib/search/search-words'
import { listings } from '@/server/listings/tables'
import type { Database } from '@/server/platform/database/database'
import { forgiveTypos } from './forgive-typos'
import { hasEveryTerm, termsOf, type Term } from './text-query'

interface TextMatch {
  condition?: SQL
  /** Orders the best match first. */
  ranking: SQL[]
}

function rankByTitle(terms: Term[]) {
  const typed = terms.map(({ word }) => word).join(' ')
  const wholeWords = terms.map((term) => ({ ...term, isPrefix: false }))
  return [
    eq(listings.searchTitle, typed),
    hasEveryTerm(listings.searchTitle, wholeWords),
    hasEveryTerm(listings.searchTitle, terms),
    sql`similarity(${listings.searchTitle}, ${typed})`,
  ].map((merit) => desc(sql`(${merit})`))
}

export async function matchText(db: Database, text: string): Promise<TextMatch> {
  if (text === '') return { ranking: [] }

  const words = searchWords(text)
  // Signs or emoji alone make no words, yet a title can hold them.
  if (words.length === 0) return { condition: sql`strpos(${listings.name}, ${text}) > 0`, ranking: [] }

  const terms = await forgiveTypos(db, termsOf(words))
  return { condition: hasEveryTerm(listings.searchText, terms), ranking: rankByTitle(terms) }
}
