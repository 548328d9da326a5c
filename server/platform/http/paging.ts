import type { Page } from '@/lib/api/envelope'

export const offsetOf = (page: number, pageSize: number) => (page - 1) * pageSize

export function pageOf<Item>(items: Item[], total: number, page: number, pageSize: number): Page<Item> {
  return { items, meta: { current_page: page, last_page: Math.max(1, Math.ceil(total / pageSize)), total } }
}
