import { sql, type SQLWrapper } from 'drizzle-orm'
import { otherForms } from '@/lib/search/word-forms'
import { asTextVector } from '@/server/listings/tables'

/** One word of a search. */
export interface Term {
  word: string
  isPrefix: boolean
  /** What was probably meant, when the word is a typo. */
  corrections: string[]
}

/** A lone letter, as in "C-stand", would begin some word of every listing. Last, it may be still being typed. */
export const termsOf = (words: string[]): Term[] =>
  words.map((word, index) => ({
    word,
    isPrefix: word.length > 1 || index === words.length - 1,
    corrections: [],
  }))

/** In PostgreSQL's `tsquery` notation. Search words hold no quote or backslash, so quoting them is enough. */
function queryFor({ word, isPrefix, corrections }: Term) {
  const alternatives = [word, ...corrections].flatMap((spelling) => [
    isPrefix ? `'${spelling}':*` : `'${spelling}'`,
    ...otherForms(spelling).map((form) => `'${form}'`),
  ])
  return `(${alternatives.join(' | ')})`
}

export const hasEveryTerm = (words: SQLWrapper, terms: Term[]) =>
  sql`${asTextVector(words)} @@ ${terms.map(queryFor).join(' & ')}::tsquery`
