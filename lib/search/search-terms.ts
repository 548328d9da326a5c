import { runsOf } from './runs'
import { searchWords } from './search-words'
import { otherForms } from './word-forms'

const MOST_TERMS = 12

/** Typed out of habit. A listing need not repeat them. */
const FILLERS = new Set('an and body for hire mark mk only or rent rental rentals the to with'.split(' '))

/** One word of a search. */
export interface Term {
  word: string
  isPrefix: boolean
  /** The word joined to its neighbours, as a listing may have written it. */
  joined: string[]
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

  return words.map((word, index) => ({
    word,
    isPrefix: mayBeShortened(word) || (isUnfinished && index === words.length - 1),
    joined: joins.filter(({ start, end }) => start <= index && index < end).map((run) => run.text),
    corrections: [],
  }))
}

/** What a listing may hold to satisfy the term: one of the `whole` words, or a word that has one of the `starts`. */
export function spellingsFor({ word, isPrefix, joined, corrections }: Term) {
  const meant = [word, ...corrections]
  return {
    whole: [...meant, ...joined].flatMap((spelling) => [spelling, ...otherForms(spelling)]),
    starts: isPrefix ? meant : [],
  }
}
