import { eq, inArray, or } from 'drizzle-orm'
import { z } from 'zod'
import type { CategoryFields } from '@/lib/api/contracts/admin-content'
import type { Member } from '@/server/accounts'
import { conflict, invalid } from '@/server/platform/http/refusal'
import { defineJob, handleJob } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { OTHER_ID } from '../categories'
import { refreshSearchColumns } from '../search-columns'
import { categories, listings } from '../tables'
import { checkedColumns, lockTree, nextPosition, recordCategoryEdit, requireIn } from './category-rules'

const categoryChanged = defineJob('category-changed', z.object({ categoryId: z.int() }))

/** A listing is found by the names of its category and that one's parent. There may be too many for a request. */
function reindexBranch({ db }: Runtime, { categoryId }: { categoryId: number }) {
  const branch = db
    .select({ id: categories.id })
    .from(categories)
    .where(or(eq(categories.id, categoryId), eq(categories.parentId, categoryId)))
  return refreshSearchColumns(db, inArray(listings.categoryId, branch))
}

/** One at a time, since each keeps a connection busy. */
export const categoryReindexing = handleJob(categoryChanged, reindexBranch, { atOnce: 1 })

/** The slug stays, so that every address with it in goes on working. */
export function editCategory(
  runtime: Runtime,
  operator: Member,
  id: number,
  fields: CategoryFields & { version: number },
) {
  return runtime.db.transaction(async (tx) => {
    const tree = await lockTree(tx)
    const before = requireIn(tree, id)
    if (before.version !== fields.version)
      throw conflict('Another operator has just changed this category. Open it again to see how')
    if (id === OTHER_ID && typeof fields.parent_id === 'number')
      throw invalid('parent_id', `${before.title} stays at the top level`)

    const columns = checkedColumns(tree, before, fields)
    const isRenamed = columns.title !== before.title
    const isMoved = columns.parentId !== before.parentId
    await tx
      .update(categories)
      .set({ ...columns, position: isMoved ? nextPosition(tree) : undefined, version: before.version + 1 })
      .where(eq(categories.id, id))
    await tx.update(categories).set({ icon: columns.icon }).where(eq(categories.parentId, id))
    if (isRenamed || isMoved) await runtime.jobs.enqueue(tx, categoryChanged, { categoryId: id })

    const place = columns.parentId === null ? 'the top level' : requireIn(tree, columns.parentId).title
    const changes = [isRenamed && `Renamed from ${before.title}.`, isMoved && `Moved to ${place}.`]
    const entry = { action: 'Edited a category', detail: changes.filter(Boolean).join(' ') }
    await recordCategoryEdit(runtime, tx, operator, { id, ...columns }, entry)
  })
}
