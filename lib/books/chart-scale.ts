/** Each halves to a whole number, so the line through the middle has a round label too. */
const ROUND_STEPS = [2, 4, 6, 8, 10]

/** The round number at the top of an axis that must reach `largest`. */
export function axisTop(largest: number, least = 2) {
  const wanted = Math.max(largest, least)
  const magnitude = 10 ** Math.max(0, Math.ceil(Math.log10(wanted)) - 1)
  return magnitude * (ROUND_STEPS.find((step) => step * magnitude >= wanted) ?? 10)
}
