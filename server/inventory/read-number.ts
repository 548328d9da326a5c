import { quoted, type Reading } from '@/lib/inventory/reading'

const NOTHING = /^(?:|[-–—]|n\/?a|none|nil|null)$/i
const DOLLARS = /^(?:(?:au?|us)?\$|aud ?\$?|usd ?\$?)|(?:\$|aud|usd)$/gi
const PER_DAY = /(?:\/|per |a ) ?day$/i

/** The whole part and the fraction, in each way that leaves no doubt about which mark is which. */
const NOTATIONS = [
  /^(\d+)(?:\.(\d*))?$/,
  /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d+))?$/,
  /^([1-9]\d{0,2}(?:[ '’]\d{3})+)(?:[.,](\d+))?$/,
  /^(\d+),(\d{1,2})$/,
  /^([1-9]\d{0,2}(?:\.\d{3})+),(\d+)$/,
]

/** One thousand two hundred in Europe, and a little over one here. */
const POINT_OR_THOUSANDS = /^[1-9]\d{0,2}\.\d{3}$/

const SCIENTIFIC = /^\d(?:\.\d+)?e\+?\d{1,2}$/i

const LONGEST_NUMBER = 40

/** Reads a count or an amount of whole dollars. Null when the cell says that there is none. */
export function readWholeNumber(heading: string, text: string): Reading<number | null> {
  const problem = (reason: string) => ({ problem: `${heading} ${quoted(text)} ${reason}` })
  if (text.length > LONGEST_NUMBER) return problem('is not a number')

  const bare = text
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(PER_DAY, '')
    .trim()
    .replace(DOLLARS, '')
    .trim()
  if (NOTHING.test(bare)) return { value: null }
  if (/^[-−(]\D{0,3}\d/.test(bare)) return problem('cannot be negative')
  if (POINT_OR_THOUSANDS.test(bare)) {
    return problem(`could mean ${bare.replace('.', '')} or ${Number(bare)}. Write it without the point`)
  }

  const plain = SCIENTIFIC.test(bare) ? String(Number(bare)) : bare
  const [, whole, fraction = ''] = NOTATIONS.map((notation) => notation.exec(plain)).find(Boolean) ?? []
  if (whole === undefined) return problem('is not a number')
  if (/[1-9]/.test(fraction)) return problem('must be a whole number')
  return { value: Number(whole.replace(/\D/g, '')) }
}
