import type { CategoryFields } from '@/lib/api/contracts/admin-content'
import type { ListingType } from '@/lib/listings/listing'
import { slugify } from '@/lib/text/slug'
import type { Member } from '@/server/accounts'
import { insertRow } from '@/server/platform/database/rows'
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
    const added = await insertRow(tx, categories, { ...row, position: nextPosition(tree) })
    await recordCategoryEdit(runtime, tx, operator, added, { action: 'Added a category' })
    return added
  })
}
