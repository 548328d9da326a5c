const LETTERS_FOR_ONE_TYPO = 4
const LETTERS_FOR_TWO_TYPOS = 6

/** None in a word with a digit: someone after an FX3 does not want an FX6. */
export function typosAllowedIn(word: string) {
  if (/\d/.test(word) || word.length < LETTERS_FOR_ONE_TYPO) return 0
  return word.length < LETTERS_FOR_TWO_TYPOS ? 1 : 2
}

/** A typo is a letter that is extra, missing, wrong, or swapped with the next. */
function isWithin(typos: number, typed: string, meant: string): boolean {
  if (typed === meant) return true
  if (typos === 0) return false
  if (typed[0] === meant[0]) return isWithin(typos, typed.slice(1), meant.slice(1))

  const mendedBySkipping = (inTyped: number, inMeant: number) =>
    isWithin(typos - 1, typed.slice(inTyped), meant.slice(inMeant))
  const isSwap = typed[0] === meant[1] && typed[1] === meant[0]
  return (
    mendedBySkipping(1, 0) ||
    mendedBySkipping(0, 1) ||
    mendedBySkipping(1, 1) ||
    (isSwap && mendedBySkipping(2, 2))
  )
}

/** The known words that are the fewest typos away, if any is near enough. */
export function wordsMeantBy(typed: string, known: readonly string[]): string[] {
  for (let typos = 1; typos <= typosAllowedIn(typed); typos += 1) {
    const meant = known.filter((word) => isWithin(typos, typed, word))
    if (meant.length > 0) return meant
  }
  return []
}
