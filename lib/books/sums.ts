export const sumOf = <Row>(rows: readonly Row[], amountOf: (row: Row) => number) =>
  rows.reduce((total, row) => total + amountOf(row), 0)

/** Splits whole cents by weight. Rounding the running total makes the parts add up to the whole. */
export function splitCents(cents: number, weights: readonly number[]): number[] {
  const whole = sumOf(weights, (weight) => weight)
  let weighed = 0
  let given = 0
  return weights.map((weight) => {
    weighed += weight
    const part = Math.round(cents * (weighed / whole)) - given
    given += part
    return part
  })
}

export function groupBy<Row, Key>(rows: readonly Row[], keyOf: (row: Row) => Key) {
  const groups = new Map<Key, Row[]>()
  for (const row of rows) {
    const group = groups.get(keyOf(row))
    if (group) group.push(row)
    else groups.set(keyOf(row), [row])
  }
  return groups
}
