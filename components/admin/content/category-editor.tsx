'use client'

import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { Panel } from '@/components/ui/panel'
import type { EditableCategory } from '@/lib/api/contracts/admin-content'
import { sumOf } from '@/lib/books/sums'
import { CategoryDialog, type CategoryTarget } from './category-dialog'
import { CategoryRow } from './category-row'

const TREES = [
  { type: 'equipment', title: 'Gear' },
  { type: 'location', title: 'Studios' },
  { type: null, title: 'Gear and studios' },
] as const

export function CategoryEditor({ categories, icons }: { categories: EditableCategory[]; icons: string[] }) {
  const [target, setTarget] = useState<CategoryTarget | null>(null)

  function branch(type: EditableCategory['type'], parentId: number | null) {
    const siblings = categories.filter(
      (category) => category.type === type && category.parent_id === parentId,
    )
    const countIn = (id: number) =>
      sumOf(categories, (other) => (other.id === id || other.parent_id === id ? other.listings_count : 0))
    if (siblings.length === 0) return null

    return (
      <ul className={parentId === null ? 'divide-y border-t *:py-2 *:last:pb-0' : undefined}>
        {siblings.map((category) => (
          <li key={category.id}>
            <CategoryRow
              {...{ category, siblings }}
              listingCount={countIn(category.id)}
              onEdit={() => setTarget(category)}
            />
            {branch(type, category.id)}
          </li>
        ))}
      </ul>
    )
  }

  return (
    <div className="grid items-start gap-6 xl:grid-cols-2 xl:grid-rows-[auto_1fr] xl:*:first:row-span-2">
      {TREES.map(({ type, title }) => (
        <Panel
          key={title}
          title={title}
          action={
            type && (
              <Button variant="secondary" size="sm" icon="add-01" onClick={() => setTarget(type)}>
                Add <span className="sr-only">a category to {title}</span>
              </Button>
            )
          }
        >
          {branch(type, null)}
        </Panel>
      ))}
      {target && <CategoryDialog {...{ target, categories, icons }} onClose={() => setTarget(null)} />}
    </div>
  )
}
