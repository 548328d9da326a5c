import { otherForms, runsOf, searchWords } from '@/server/listings'

const MOST_TERMS = 12

/** Typed out of habit. A listing need not repeat them. */
const FILLERS = new Set('an and body for hire mark mk only or rent rental rentals the to with'.split(' '))

/** Owners often leave out a product line's name, so beside a model its maker will do. */
const MAKERS_OF_LINES = new Map([
  ['alpha', 'sony'],
  ['eos', 'canon'],
  ['fujinon', 'fujifilm'],
  ['lumix', 'panasonic'],
  ['nikkor', 'nikon'],
  ['osmo', 'dji'],
  ['ronin', 'dji'],
])

/** One word of a search. */
export interface Term {
  word: string
  isPrefix: boolean
  /** What else a listing may have written for it, such as the word joined to its neighbours. */
  standIns: string[]
  /** What was probably meant, when the word is a typo. */
  corrections: string[]
}

/** A lone letter, as in "C-stand", would begin some word of every listing, and a 50 is not the start of a 500. */
const mayBeShortened = (word: string) => word.length > 1 && !/^[\d.]+$/.test(word)

/** `isUnfinished` says that the last word may still be being typed. */
export function searchTerms(text: string, { isUnfinished = false } = {}): Term[] {
  const typed = searchWords(text)
  const telling = typed.filter((word) => !FILLERS.has(word))
  const words = (telling.length > 0 ? telling : typed).slice(0, MOST_TERMS)
  const joins = runsOf(words).filter(({ start, end }) => end - start > 1)
  const hasModelNumber = words.some((word) => /\d/.test(word))

  return words.map((word, index) => ({
    word,
    isPrefix: mayBeShortened(word) || (isUnfinished && index === words.length - 1),
    standIns: [
      ...joins.filter(({ start, end }) => start <= index && index < end).map((run) => run.text),
      hasModelNumber ? MAKERS_OF_LINES.get(word) : undefined,
    ].filter((standIn) => standIn !== undefined),
    corrections: [],
  }))
}

/** What a listing may hold to satisfy the term: one of the `whole` words, or a word that has one of the `starts`. */
export function spellingsFor({ word, isPrefix, standIns, corrections }: Term) {
  const meant = [word, ...corrections]
  return {
    whole: [...meant, ...standIns].flatMap((spelling) => [spelling, ...otherForms(spelling)]),
    starts: isPrefix ? meant : [],
  }
}
