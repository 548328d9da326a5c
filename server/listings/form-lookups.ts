import type { ListingType } from '@/lib/listings/listing'
import { requireSuburb } from '@/server/places'
import type { Database } from '@/server/platform/database/database'
import { findOrMakeBrand } from './brands'
import { requireCategory } from './categories'

function askedOnce<Question extends unknown[], Answer>(ask: (...question: Question) => Promise<Answer>) {
  const answers = new Map<string, Promise<Answer>>()
  return (...question: Question) => {
    const key = JSON.stringify(question)
    const answer = answers.get(key) ?? ask(...question)
    answers.set(key, answer)
    return answer
  }
}

export type FormLookups = ReturnType<typeof formLookups>

/** What a form names in other tables. Answers are kept, so use one for no longer than its transaction. */
export const formLookups = (tx: Database) => ({
  brand: askedOnce((name: string) => findOrMakeBrand(tx, name)),
  category: askedOnce((id: number, type: ListingType) => requireCategory(tx, id, type)),
  suburb: askedOnce((suburb: string, postCode: string) => requireSuburb(tx, { suburb, post_code: postCode })),
})
