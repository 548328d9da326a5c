import { foldText } from '@/lib/text/fold-text'

interface DocumentName {
  first_name: string | null
  last_name: string | null
}

const wordsOf = (name: string | null) =>
  foldText(name ?? '')
    .replace(/['‘’ʼ]/g, '')
    .match(/[\p{L}\p{M}]+/gu) ?? []

/** Documents differ in where they put spaces, hyphens and apostrophes: O'Brien, O BRIEN and OBRIEN. */
const lettersOf = (name: string | null) => wordsOf(name).join('')

/** Whether the letters are one or more of the words, whole and in their order. */
function isMadeOf(letters: string, words: string[]) {
  const reached = new Set([0])
  for (const word of words) {
    for (const at of [...reached]) if (letters.startsWith(word, at)) reached.add(at + word.length)
  }
  return letters !== '' && reached.has(letters.length)
}

const sortedWords = (...names: (string | null)[]) => names.flatMap(wordsOf).sort().join(' ')

/**
 * The member must give the document's whole family name and at least one of its given names, in either order, and
 * nothing that it lacks. Nicknames and other spellings are for a person to judge.
 */
export function isNameOnDocument(
  { firstName, lastName }: { firstName: string; lastName: string },
  { first_name: given, last_name: family }: DocumentName,
) {
  const fits = (first: string, last: string) =>
    lettersOf(last) === lettersOf(family) && isMadeOf(lettersOf(first), wordsOf(given))
  // The document may also count a middle name as part of the family name.
  const hasSameWords = sortedWords(firstName, lastName) === sortedWords(given, family)
  return lettersOf(family) !== '' && (hasSameWords || fits(firstName, lastName) || fits(lastName, firstName))
}
