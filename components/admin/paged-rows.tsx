import type { ReactNode } from 'react'
import { Pagination } from '@/components/ui/pagination'
import { TextLink } from '@/components/ui/text-link'
import type { Page } from '@/lib/api/envelope'
import { Rows } from './row'

export interface PagedRowsProps<Item> {
  list: Page<Item>
  row: (item: Item) => ReactNode
  hrefFor: (page: number) => string
}

export function PagedRows<Item>({ list: { items, meta }, row, hrefFor }: PagedRowsProps<Item>) {
  if (items.length === 0) {
    return (
      <p className="text-sm text-muted">
        There is nothing on this page. <TextLink href={hrefFor(1)}>Go to the first page</TextLink>
      </p>
    )
  }
  return (
    <div className="space-y-4">
      <Rows>{items.map(row)}</Rows>
      <Pagination meta={meta} hrefFor={hrefFor} />
    </div>
  )
}
