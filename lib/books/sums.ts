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
