import { eq } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import { foldName } from './fold-name'
import { brands } from './tables'

/** "rode" and "RØDE" are one brand, spelled as it first was. */
export async function findOrMakeBrand(db: Database, name: string) {
  const foldedName = foldName(name)
  const find = () => db.select().from(brands).where(eq(brands.foldedName, foldedName))
  const [known] = await find()
  if (known) return known
  await db.insert(brands).values({ name, foldedName }).onConflictDoNothing({ target: brands.foldedName })
  return onlyRow(await find())
}
