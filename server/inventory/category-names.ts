import { listed, quoted, type Reading } from '@/lib/inventory/reading'
import { foldText } from '@/lib/text/fold-text'
import { categoryTree } from '@/server/listings'
import type { Database } from '@/server/platform/database/database'

/** "Lens", "LENSES" and "lenses" fold to the same text, and so do "Grip & support" and its slug. */
const foldCategory = (text: string) =>
  (foldText(text.replaceAll('&', ' and ')).match(/[\p{L}\d]+/gu) ?? [])
    .map((word) => word.replace(/ies$/, 'y').replace(/(?:s?es|s|e)$/, ''))
    .join(' ')

export type CategoryNames = Awaited<ReturnType<typeof loadCategoryNames>>

/** Turns gear categories into a sheet's words and back. */
export async function loadCategoryNames(db: Database) {
  const tree = await categoryTree(db, 'equipment')
  const all = tree
    .flatMap((parent) => [
      { ...parent, path: parent.title },
      ...parent.children.map((child) => ({ ...child, path: `${parent.title} > ${child.title}` })),
    ])
    .map(({ id, title, slug, path }) => ({
      id,
      title,
      path,
      spellings: [title, path, slug].map(foldCategory),
    }))

  return {
    titles: all.map(({ title }) => title),
    titleOf: (id: number | null) => all.find((category) => category.id === id)?.title ?? '',
    read(text: string, currentId: number | null): Reading<number | null> {
      if (text === '') return { value: null }
      const folded = foldCategory(text)
      const matches = all.filter(({ spellings }) => spellings.includes(folded))
      const match = matches.length === 1 ? matches[0] : matches.find(({ id }) => id === currentId)
      if (match) return { value: match.id }

      const problem =
        matches.length > 0
          ? `could be ${listed(
              matches.map(({ path }) => quoted(path)),
              'or',
            )}. Write it in full`
          : `is not one of ours. Use ${tree.map(({ title }) => title).join(', ')}, or one of their subcategories`
      return { problem: `Category ${quoted(text)} ${problem}` }
    },
  }
}
