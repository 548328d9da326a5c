import { eq } from 'drizzle-orm'
import { countOf } from '@/lib/text/count-of'
import type { Member } from '@/server/accounts'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { OTHER_ID } from '../categories'
import { categories, listings } from '../tables'
import { lockTree, recordCategoryEdit, requireIn } from './category-rules'

export function removeCategory(runtime: Runtime, operator: Member, id: number) {
  return runtime.db.transaction(async (tx) => {
    const tree = await lockTree(tx)
    const category = requireIn(tree, id)
    const refuse = (reason: string) => conflict(`${category.title} cannot be removed: ${reason}`)
    if (id === OTHER_ID) throw refuse('it takes whatever fits nowhere else')
    if (tree.some(({ parentId }) => parentId === id)) throw refuse('it has subcategories')

    // This waits for any listing that is being saved into it, so that the count is final.
    await tx.select().from(categories).where(eq(categories.id, id)).for('update')
    const used = await tx.$count(listings, eq(listings.categoryId, id))
    if (used > 0) throw refuse(`it holds ${countOf(used, 'listing')}`)

    await tx.delete(categories).where(eq(categories.id, id))
    await recordCategoryEdit(runtime, tx, operator, category, { action: 'Removed a category' })
  })
}
