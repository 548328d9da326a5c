import { useState } from 'react'

/** Only what is on show counts as selected, so nothing is done to a row that a filter or a deletion took away. */
export function useSelection<Item extends { id: number }>(items: Item[]) {
  const [ids, setIds] = useState<number[]>([])
  const selected = items.filter(({ id }) => ids.includes(id))
  const isAll = selected.length === items.length

  return {
    selected,
    isAll,
    toggle: ({ id }: Item) => setIds(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]),
    toggleAll: () => setIds(isAll ? [] : items.map(({ id }) => id)),
    clear: () => setIds([]),
  }
}
