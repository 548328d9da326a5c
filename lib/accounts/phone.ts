import { cleanLine } from '@/lib/text/clean-text'

export const PHONE_MESSAGE = 'Phone number is not valid'

const PUNCTUATION = /[\s().\p{Dash}]/gu

// The field prefills +61, so people type their leading 0, or paste a whole +61 number, after it.
const AUSTRALIAN_NUMBER = /^(?:\+61){0,2}(?:(?:0011|00)?61)?0?([1-9]\d{8})$/

/** "+61" and nine digits, from a number as people type or paste it; null when it is not one. */
export function normalisePhone(text: string): string | null {
  const compact = cleanLine(text).normalize('NFKC').replace(PUNCTUATION, '')
  const digits = AUSTRALIAN_NUMBER.exec(compact)?.[1]
  return digits ? `+61${digits}` : null
}

/** A stored number, grouped for reading: "+61 491 570 156" for a mobile and "+61 3 5550 1234" for a landline. */
export const formatPhone = (phone: string) =>
  phone.replace(
    phone.startsWith('+614') ? /^\+61(\d{3})(\d{3})(\d{3})$/ : /^\+61(\d)(\d{4})(\d{4})$/,
    '+61 $1 $2 $3',
  )

export const phoneProblem = (text: string) => (normalisePhone(text) ? null : PHONE_MESSAGE)

export const COUNTRY_CODE = '+61'
const NATIONAL_DIGITS = 9

/** No national number starts with any of these, so they can go even while they are half typed. */
const DIALLING_PREFIXES = /^(?:\+?61|0|1161)*/

/** What the phone field shows for its text. A foreign number is left whole, to be refused rather than mangled. */
export function maskPhone(text: string): string {
  const compact = text.normalize('NFKC').replace(/[^\d+]/g, '')
  if (COUNTRY_CODE.startsWith(compact)) return compact
  const national = compact.replace(DIALLING_PREFIXES, '')
  return national.includes('+') ? compact : COUNTRY_CODE + national.slice(0, NATIONAL_DIGITS)
}
