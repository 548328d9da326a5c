import { listed, quoted } from '@/lib/inventory/reading'
import { foldName } from '@/server/listings'
import type { OwnGear } from './gear'
import { mapInSlices } from './in-slices'
import { withoutGuard } from './read-gear'
import { readWholeNumber } from './read-number'
import type { SheetRow } from './sheet/read-sheet'

export interface MatchedRow extends SheetRow {
  /** The listing that the row updates. */
  target?: OwnGear
  /** Why it cannot be told which listing the row means. */
  doubt?: string
}

const nameKey = (name = '') => foldName(withoutGuard(name))

async function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key) {
  const groups = new Map<Key, Item[]>()
  await mapInSlices(items, (item) => {
    const key = keyOf(item)
    if (!groups.get(key)?.push(item)) groups.set(key, [item])
  })
  return groups
}

/** Finds each row's listing among the owner's own: by ID, else by name. */
export async function matchRows(rows: readonly SheetRow[], own: readonly OwnGear[]): Promise<MatchedRow[]> {
  const byId = new Map(own.map((listing) => [listing.id, listing]))
  const byName = await groupBy(own, ({ gear }) => nameKey(gear.name))
  const rowsByName = await groupBy(rows, ({ cells }) => nameKey(cells.name))
  const numbersOf = (group: SheetRow[]) => listed(group.map(({ row }) => row))

  function match({ cells: { id, name } }: SheetRow): Pick<MatchedRow, 'target' | 'doubt'> {
    if (id) {
      const reading = readWholeNumber('ID', id)
      const target = 'value' in reading && byId.get(reading.value ?? 0)
      if (target) return { target }
      return { doubt: `None of your gear has the ID ${quoted(id)}. Empty the cell to go by the name instead` }
    }
    if (!name) return {}
    const twins = rowsByName.get(nameKey(name)) ?? []
    if (twins.length > 1) {
      return {
        doubt: `Rows ${numbersOf(twins)} have the same name. Rename them, or merge them with a Quantity`,
      }
    }
    const namesakes = byName.get(nameKey(name)) ?? []
    if (namesakes.length <= 1) return { target: namesakes[0] }
    const ids = listed(
      namesakes.map((listing) => listing.id),
      'or',
    )
    return { doubt: `You have ${namesakes.length} listings of this name. Say which in an ID column: ${ids}` }
  }

  const matched = await mapInSlices(rows, (row) => ({ ...row, ...match(row) }))
  const rowsByTarget = await groupBy(matched, ({ target }) => target)
  return mapInSlices(matched, (row) => {
    const rivals = (row.target && rowsByTarget.get(row.target)) ?? []
    if (rivals.length <= 1) return row
    return { ...row, doubt: `Rows ${numbersOf(rivals)} are for the same listing. Keep only one` }
  })
}
