import { inArray, sql } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { isPublic, knownWords, listings } from './tables'

/** Lets a typo be mended to these listings' words, if they are public. */
export async function rememberWords(tx: Database, ids: readonly number[]) {
  await tx.execute(sql`
    insert into ${knownWords} (word)
    select distinct used from ${listings}, unnest(string_to_array(${listings.searchText}, ' ')) as used
    where ${inArray(listings.id, ids)} and ${isPublic} and length(used) > 2 and used !~ '[0-9]'
      and not exists (select from ${knownWords} where ${knownWords.word} = used)`)
}
