/** Shorter words that end in "s" are names, such as "eos" and "gps". */
const SHORTEST_PLURAL = 4

/** A word's ending, and the ending of its singular or plural. */
const ENDINGS = [
  ['ies', 'y'],
  ['es', ''],
  ['s', ''],
  ['y', 'ies'],
  ['', 's'],
  ['', 'es'],
] as const

/** Other ways a listing might write the word. Some are not English, and those simply match nothing. */
export function otherForms(word: string): string[] {
  if (word.length < SHORTEST_PLURAL || /\d/.test(word)) return []
  return ENDINGS.filter(([ending]) => word.endsWith(ending)).map(
    ([ending, replacement]) => word.slice(0, word.length - ending.length) + replacement,
  )
}
