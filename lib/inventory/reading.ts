/** What a cell means, or why that cannot be told. */
export type Reading<Value> = { value: Value } | { problem: string }

const LONGEST_QUOTE = 40
const MOST_NAMED = 6

export const quoted = (text: string) =>
  `“${text.length > LONGEST_QUOTE ? `${[...text.slice(0, 2 * LONGEST_QUOTE)].slice(0, LONGEST_QUOTE).join('')}…` : text}”`

/** "2, 5 and 9", cut short where there are many. */
export function listed(items: readonly (string | number)[], joiner: 'and' | 'or' = 'and') {
  const named = items.slice(0, MOST_NAMED)
  const last = items.length > MOST_NAMED ? `${items.length - MOST_NAMED} more` : named.pop()
  return named.length > 0 ? `${named.join(', ')} ${joiner} ${last}` : `${last}`
}
