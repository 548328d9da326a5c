import { cleanLine } from '@/lib/text/clean-text'
import { countCharacters } from '@/lib/text/count-characters'

export const ACCOUNT_STATUS = { incomplete: 0, complete: 1, verified: 2 } as const

export type AccountStatus = (typeof ACCOUNT_STATUS)[keyof typeof ACCOUNT_STATUS]

/** The longest address that SMTP carries. */
export const EMAIL_MAX_LENGTH = 254
export const PASSWORD_MIN_LENGTH = 8
const PASSWORD_MAX_LENGTH = 200
const NAME_MAX_LENGTH = 60

const MAILBOX = /^[\w!#$%&'*+/=?^`{|}~-]+(?:\.[\w!#$%&'*+/=?^`{|}~-]+)*$/
const DOMAIN = /^(?:[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?\.)+[a-z][a-z\d-]{0,61}[a-z\d]$/
const PASSWORD_NEEDS = [/\p{Ll}/u, /\p{Lu}/u, /\d/]
const NAME = /^(?:[\p{L}\p{M}'’ -]|\u200C|\u200D)+$/u
const LETTER = /\p{L}\p{M}*/u

/** The form in which addresses are stored and compared. */
export const normaliseEmail = (email: string) => cleanLine(email).toLowerCase()

export function emailProblem(email: string): string | null {
  const address = normaliseEmail(email)
  const [mailbox = '', domain = '', ...extra] = address.split('@')
  const isValid =
    address.length <= EMAIL_MAX_LENGTH && extra.length === 0 && MAILBOX.test(mailbox) && DOMAIN.test(domain)
  return isValid ? null : 'Email is not valid'
}

export function passwordProblem(password: string): string | null {
  const length = countCharacters(password)
  if (length > PASSWORD_MAX_LENGTH) return `Maximum length is ${PASSWORD_MAX_LENGTH} characters`
  if (length >= PASSWORD_MIN_LENGTH && PASSWORD_NEEDS.every((need) => need.test(password))) return null
  return `Must contain a number, upper case. Minimum length is ${PASSWORD_MIN_LENGTH} characters`
}

/** For a first or last name, in any script. */
export function nameProblem(text: string): string | null {
  const name = cleanLine(text)
  if (name === '') return 'Name is required'
  if (countCharacters(name) > NAME_MAX_LENGTH) return `Maximum length is ${NAME_MAX_LENGTH} characters`
  return NAME.test(name) && LETTER.test(name) ? null : 'Use only letters, apostrophes, spaces and hyphens'
}

/** All that the public sees of a name: "Zoë N." */
export function publicName(first: string, last: string) {
  const initial = LETTER.exec(last)?.[0].toUpperCase()
  return initial ? `${first.trim()} ${initial}.` : first.trim()
}
