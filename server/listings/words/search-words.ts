import { foldText } from '@/lib/text/fold-text'
import { unifyTradeTerms } from './trade-terms'

const ROMAN_NUMERALS = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii']
const ROMAN = '(viii|vii|vi|v|iv|iii|ii)'

/** Each takes out something that one writer puts in and the next leaves out. They apply in order. */
const NOTATIONS: [pattern: RegExp, replacement: string][] = [
  // Alpha 7, α7 → a7
  [/(?:\balpha|α)[ -]?a?(?=\d)/g, 'a'],
  // 50mm, 50 mm → 50
  [/(?<=\d) ?mm(?=f|t\d|\P{L}|$)/gu, ' '],
  // f/4.0 → f/4
  [/(?<=\d)\.0(?!\d)/g, ''],
  // f/2.8, T2.1, 1:2.8 → 2.8
  [/(?:(?<!\p{L})[ft] ?\/? ?|\b1:)(?=\d+\.\d)/gu, ' '],
  // f/4 → f4. The letter stays, because an F4 is also a camera.
  [/(?<!\p{L})f ?\/ ?(?=\d)/gu, ' f'],
  // Mark I: the first of a line was sold without a number.
  [/\b(?:mark|mk)[ .]*[i1]\b/g, ''],
  // 5D Mark IV, 5dmk4 → 5D IV, 5d 4
  [new RegExp(`(?<=\\b|\\d[a-z]{0,2})(?:mark|mk)[ .-]*(?=\\d|${ROMAN}\\b)`, 'g'), ' '],
  // a7m3 → a7 3
  [/(?<=\d[a-z]?)m(?=\d\b)/g, ' '],
  // a7 siii → a7siii
  [new RegExp(`(?<=\\d) (?=[crs]${ROMAN}\\b)`, 'g'), ''],
  // mavic3 → mavic 3: so many letters are a name, not part of a model's code.
  [/(?<=\p{L}{4})(?=\d)|(?<=\d)(?=\p{L}{5})/gu, ' '],
]

/** A run of letters and digits. A point between digits belongs to it, so that "2.8" is not "2" and "8". */
const WORD = /(?:[\p{L}\p{N}]\p{M}*|(?<=\d)\.(?=\d))+/gu
const PIECE = /[\d.]+|[^\d.]+/g
const ENDS_IN_NUMERAL = new RegExp(`^([a-z]??)${ROMAN}$`)

const inDigits = (piece: string) => String(ROMAN_NUMERALS.indexOf(piece) + 1)

/** A numeral ends its word, and has a letter joined to it only after a number: "a7riv", but not "div". */
function piecesOf(word: string): string[] {
  const pieces = word.match(PIECE) ?? []
  const [, letter, numeral] = ENDS_IN_NUMERAL.exec(pieces.at(-1) ?? '') ?? []
  if (!numeral || (letter && pieces.length === 1)) return pieces
  return [...pieces.slice(0, -1), ...(letter ? [letter] : []), inDigits(numeral)]
}

/** Each word as its letters and numbers: "A7R IV" is [a, 7, r] and [4]. */
export function wordPieces(text: string): string[][] {
  const unified = unifyTradeTerms(foldText(text.replace(/['’™]/g, '')))
  const plain = NOTATIONS.reduce(
    (rest, [pattern, replacement]) => rest.replace(pattern, replacement),
    unified,
  )
  return (plain.match(WORD) ?? []).map(piecesOf)
}

/**
 * The words of a listing or of a search, spelled so that the two can be compared.
 * Listings store the result, so a change here calls for a new `SEARCH_VERSION`.
 */
export const searchWords = (text: string): string[] => wordPieces(text).map((pieces) => pieces.join(''))
