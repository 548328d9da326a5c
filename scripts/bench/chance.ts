/** Repeatable chance, so that every run builds the same catalogue and asks it the same questions. */
export function createChance(seed: number) {
  let state = seed

  /** The minimal standard generator of Park and Miller. */
  function fraction() {
    state = (state * 48_271) % 2_147_483_647
    return state / 2_147_483_647
  }

  function at<Item>(items: readonly Item[], share: number): Item {
    const item = items[Math.floor(share * items.length)]
    if (item === undefined) throw new Error('There is nothing to choose from.')
    return item
  }

  return {
    fraction,
    happens: (share: number) => fraction() < share,
    between: (least: number, most: number) => least + Math.floor(fraction() * (most - least + 1)),
    pick: <Item>(items: readonly Item[]) => at(items, fraction()),
    /** The first tenth of the items get nearly half of the picks, as popular models and inner suburbs do. */
    pickEarly: <Item>(items: readonly Item[]) => at(items, fraction() ** 3),
  }
}

export type Chance = ReturnType<typeof createChance>
