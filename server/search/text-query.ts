import { sql, type SQLWrapper } from 'drizzle-orm'
import { otherForms } from '@/lib/search/word-forms'
import { asTextVector } from '@/server/listings/tables'

/** One word of a search, and the spellings that count as it. */
export interface Term {
  word: string
  spellings: string[]
  isPrefix: boolean
}

/** A lone letter, as in "C-stand", would begin some word of every listing. Last, it may be still being typed. */
export const termsOf = (words: string[]): Term[] =>
  words.map((word, index) => ({
    word,
    spellings: [word, ...otherForms(word)],
    isPrefix: word.length > 1 || index === words.length - 1,
  }))

/** In PostgreSQL's `tsquery` notation. Search words hold no quote or backslash, so quoting them is enough. */
export function queryFor({ word, spellings, isPrefix }: Term) {
  const alternatives = spellings.map(
    (spelling) => `'${spelling}'${isPrefix && spelling === word ? ':*' : ''}`,
  )
  return `(${alternatives.join(' | ')})`
}

export const hasEveryTerm = (words: SQLWrapper, terms: Term[]) =>
  sql`${asTextVector(words)} @@ ${terms.map(queryFor).join(' & ')}::tsquery`
