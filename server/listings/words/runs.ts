const MOST_PARTS = 5
const LONGEST_JOINED = 14

/** Neighbouring parts written as one. `end` is the place after the last of them. */
export interface Run {
  text: string
  start: number
  end: number
}

/** Every part, alone and joined to its neighbours. It is how "X-T5", "XT 5" and "xt5" find each other. */
export function runsOf(parts: readonly string[]): Run[] {
  return parts.flatMap((_, start) =>
    parts
      .slice(start, start + MOST_PARTS)
      .map((_part, more) => ({ start, end: start + more + 1 }))
      .map((span) => ({ ...span, text: parts.slice(start, span.end).join('') }))
      .filter(({ text }, more) => more === 0 || text.length <= LONGEST_JOINED),
  )
}
