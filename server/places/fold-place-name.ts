import { foldText } from '@/lib/text/fold-text'

/** The words of a place's name, without case, accents or apostrophes. */
export const placeWords = (name: string) =>
  foldText(name)
    .replace(/['‘’ʼ`]/g, '')
    .split(/[\s,.()/–-]+/)
    .filter(Boolean)

const IN_FULL = new Map([
  ['st', 'saint'],
  ['mt', 'mount'],
])

/** One spelling for comparing: "St. Kilda" and "SAINT KILDA" fold to the same text. */
export const foldPlaceName = (name: string) =>
  placeWords(name)
    .map((word) => IN_FULL.get(word) ?? word)
    .join(' ')
