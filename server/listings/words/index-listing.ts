import { runsOf, type Run } from './runs'
import { searchWords, wordPieces } from './search-words'

/** Raise it whenever `indexListing` would answer differently: the next start rewrites what older ones stored. */
export const SEARCH_VERSION = 3

/** What follows says what the thing fits or comes with, not what it is. */
const END_OF_SUBJECT = /\s(?:for|with|w\/|fits|suits|compatible|incl?\.?|includes|including|\+)\s/i
const END_OF_PHRASE = /[,;|()]|\s[-–—]\s/

/** After a model's name, these make it another model: R5 C, R6 II, Mavic 3 Pro. */
const VARIANT = /^(?:\d+|[a-z]{1,2}|pro|plus|max|mini|ultra|classic)$/
const WHOLE_NUMBER = /^\d+$/
const APERTURE = /^\d+\.\d+$/

const ACCESSORY =
  /\b(?:adapt[eo]r|bag|batter(?:y|ies)|bracket|cable|cage|card|case|charger|controller|filter|grip|handle|hood|housing|plate|remote|strap|trigger)s?\b/

export interface Searchable {
  title: string
  brand?: string | null
  model?: string | null
  category?: string | null
  /** Whatever else should find the listing, such as its kit and suburb. */
  details: (string | null | undefined)[]
}

/** Whether the run names a thing in full, unlike the "R5" of "R5 C" or the "35" of "16-35". */
function isWholeName(pieces: string[], { start, end }: Run) {
  const isNumber = (index: number) => WHOLE_NUMBER.test(pieces[index] ?? '')
  const next = pieces[end] ?? ''
  if (isNumber(start - 1) && isNumber(start)) return false
  const meetsAperture = APERTURE.test(pieces[end - 1] ?? '') || (next === 'f' && isNumber(end + 1))
  return meetsAperture || !VARIANT.test(next)
}

const phrasesOf = (texts: Searchable['details']) => texts.flatMap((text) => text?.split(END_OF_PHRASE) ?? [])

function spellingsOf(phrase: string) {
  const words = wordPieces(phrase)
  return [...words.map((pieces) => pieces.join('')), ...runsOf(words.flat()).map(({ text }) => text)]
}

function wholeNamesOf(phrase: string) {
  const pieces = wordPieces(phrase).flat()
  return runsOf(pieces)
    .filter((run) => isWholeName(pieces, run))
    .map(({ text }) => text)
}

const stored = (words: string[]) => [...new Set(words)].join(' ')

/** All that search keeps about a listing. */
export function indexListing({ title, brand, model, category, details }: Searchable) {
  const [titleSubject = '', modelSubject = ''] = [title, model].map((text) => text?.split(END_OF_SUBJECT)[0])
  const names = phrasesOf([titleSubject, brand, modelSubject])
  const [heading = ''] = phrasesOf([titleSubject])

  return {
    searchTitle: searchWords(title).join(' '),
    searchText: stored(phrasesOf([title, brand, model, category, ...details]).flatMap(spellingsOf)),
    searchSubject: stored([...names, category ?? ''].flatMap(spellingsOf)),
    searchNames: stored(names.flatMap(wholeNamesOf)),
    isAccessory: ACCESSORY.test(searchWords(`${heading} ${modelSubject}`).join(' ')),
    searchVersion: SEARCH_VERSION,
  }
}
