import { eq } from 'drizzle-orm'
import type { Member } from '@/server/accounts'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { categories } from '../tables'
import { lockTree, recordCategoryEdit, requireIn } from './category-rules'

export function reorderCategory(runtime: Runtime, operator: Member, id: number, direction: 'up' | 'down') {
  return runtime.db.transaction(async (tx) => {
    const tree = await lockTree(tx)
    const category = requireIn(tree, id)
    const siblings = tree.filter(
      ({ type, parentId }) => type === category.type && parentId === category.parentId,
    )
    const neighbour = siblings[siblings.indexOf(category) + (direction === 'up' ? -1 : 1)]
    if (!neighbour) throw conflict(`${category.title} cannot move further ${direction}`)

    await tx.update(categories).set({ position: neighbour.position }).where(eq(categories.id, id))
    await tx.update(categories).set({ position: category.position }).where(eq(categories.id, neighbour.id))
    await recordCategoryEdit(runtime, tx, operator, category, {
      action: 'Reordered a category',
      detail: `Now ${direction === 'up' ? 'above' : 'below'} ${neighbour.title}.`,
    })
  })
}
