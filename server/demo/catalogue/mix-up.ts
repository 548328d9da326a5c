interface Mixable {
  subject: string
  city: string
}

/** A subject does not come up again within about a row of cards. */
const SUBJECT_GAP = 4
/** Multiples of this fall evenly between whole numbers, however many are taken. */
const GOLDEN_RATIO = 0.618034

/** Deals the items out so that every stretch of the list is a fair sample and neighbours differ. */
export function mixUp<Item extends Mixable>(items: Item[]): Item[] {
  const waiting = items
    .map((item, index) => ({ item, due: (index * GOLDEN_RATIO) % 1 }))
    .toSorted((a, b) => a.due - b.due)
    .map(({ item }) => item)

  const mixed: Item[] = []
  const standsOut = ({ subject, city }: Item) =>
    mixed.at(-1)?.city !== city && mixed.slice(-SUBJECT_GAP).every((recent) => recent.subject !== subject)
  while (waiting.length > 0) mixed.push(...waiting.splice(Math.max(waiting.findIndex(standsOut), 0), 1))
  return mixed
}
