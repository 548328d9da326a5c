import type { CategoryFields } from '@/lib/api/contracts/admin-content'
import type { ListingType } from '@/lib/listings/fields'
import { slugify } from '@/lib/text/slug'
import type { Member } from '@/server/accounts'
import { onlyRow } from '@/server/platform/database/only-row'
import type { Runtime } from '@/server/platform/runtime'
import { categories } from '../tables'
import { checkedColumns, lockTree, nextPosition, recordCategoryEdit } from './category-rules'

function freeSlug(title: string, taken: string[]) {
  const stem = slugify(title) || 'category'
  let slug = stem
  for (let number = 2; taken.includes(slug); number++) slug = `${stem}-${number}`
  return slug
}

export function addCategory(
  runtime: Runtime,
  operator: Member,
  fields: CategoryFields & { type: ListingType },
) {
  const { type, title } = fields
  return runtime.db.transaction(async (tx) => {
    const tree = await lockTree(tx)
    const taken = tree.map(({ slug }) => slug)
    const row = { ...checkedColumns(tree, { type }, fields), type, slug: freeSlug(title, taken) }
    const added = onlyRow(
      await tx
        .insert(categories)
        .values({ ...row, position: nextPosition(tree) })
        .returning(),
    )
    await recordCategoryEdit(runtime, tx, operator, added, { action: 'Added a category' })
    return added
  })
}
