const FIRST_COLUMN_PERCENT = 65

export function splitColumns<Item>(items: Item[]): [Item[], Item[]] {
  const inFirst = Math.ceil((items.length * FIRST_COLUMN_PERCENT) / 100)
  return [items.slice(0, inFirst), items.slice(inFirst)]
}
