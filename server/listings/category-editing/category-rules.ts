import { eq } from 'drizzle-orm'
import type { CategoryFields } from '@/lib/api/contracts/admin-content'
import { foldText } from '@/lib/text/fold-text'
import type { Member } from '@/server/accounts'
import { recordAction } from '@/server/audit'
import type { Database } from '@/server/platform/database/database'
import { invalid, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { OTHER_ID } from '../categories'
import { STARTER_CATEGORIES } from '../starter-categories'
import { categories } from '../tables'

export type StoredCategory = typeof categories.$inferSelect

/** Only these are in the icon sprite. */
export const CATEGORY_ICONS = [...new Set(STARTER_CATEGORIES.map(({ icon }) => icon))]

/** Edits take turns on "Other", which is never removed, so each checks the tree that the last one left. */
export async function lockTree(tx: Database) {
  await tx.select().from(categories).where(eq(categories.id, OTHER_ID)).for('no key update')
  return tx.select().from(categories).orderBy(categories.position)
}

export function requireIn(tree: StoredCategory[], id: number) {
  const category = tree.find((candidate) => candidate.id === id)
  if (!category) throw notFound('This category')
  return category
}

export const nextPosition = (tree: StoredCategory[]) => (tree.at(-1)?.position ?? 0) + 1

type Placed = Pick<StoredCategory, 'type'> & Partial<Pick<StoredCategory, 'id' | 'icon'>>

function requireParent(tree: StoredCategory[], parentId: number, { id, type }: Placed) {
  const parent = tree.find((candidate) => candidate.id === parentId)
  if (!parent || parent.id === id || parent.parentId !== null || parent.type !== type)
    throw invalid('parent_id', 'Choose a top-level category of the same kind')
  if (tree.some((child) => child.parentId === id))
    throw invalid('parent_id', 'A category with subcategories stays at the top level')
  return parent
}

/** The tree has two levels, and gear and studios do not mix. */
export function checkedColumns(tree: StoredCategory[], category: Placed, fields: CategoryFields) {
  const { title, parent_id: parentId = null } = fields
  const parent = parentId === null ? null : requireParent(tree, parentId, category)
  const icon = parent?.icon ?? fields.icon ?? category.icon
  if (!icon || !CATEGORY_ICONS.includes(icon)) throw invalid('icon', 'Choose an icon')

  const isTwin = (other: StoredCategory) =>
    other.id !== category.id &&
    (other.type === category.type || !other.type || !category.type) &&
    foldText(other.title) === foldText(title)
  if (tree.some(isTwin)) throw invalid('title', 'Another category has this name')
  return { title, parentId, icon }
}

export async function recordCategoryEdit(
  runtime: Runtime,
  tx: Database,
  operator: Member,
  { id, title }: Pick<StoredCategory, 'id' | 'title'>,
  entry: { action: string; detail?: string },
) {
  const subject = { type: 'content', id: `category/${id}`, label: title } as const
  await recordAction(runtime, tx, operator, { ...entry, subject })
  await runtime.memo.forget(tx, 'popular-categories')
}
