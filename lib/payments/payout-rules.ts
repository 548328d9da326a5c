import { parseWireDay, todayIn } from '@/lib/calendar/day'
import { cleanLine } from '@/lib/text/clean-text'
import { countCharacters } from '@/lib/text/count-characters'
import { isAbn } from './abn'

/** `incomplete` waits for the owner and `pending` for Stripe. `blocked` is Stripe's refusal. */
export const PAYOUT_STATUSES = ['incomplete', 'pending', 'active', 'blocked'] as const

/** When Stripe pays the platform's own available balance into its bank account. */
export const PAYOUT_INTERVALS = ['manual', 'daily', 'weekly', 'monthly'] as const

export type PayoutInterval = (typeof PAYOUT_INTERVALS)[number]

export const BANK_PROBLEM_REMEDY =
  'Any money in your Stripe account is safe. Check your bank details at Stripe, which sends it on once they are in order.'

export const LEGAL_NAME_MAX_LENGTH = 120
export const GST_NEEDS_ABN = 'An ABN is needed to be registered for GST'

const LEAST_AGE = 18

/** The first place in the country to reach a birthday. */
const BIRTHDAY_TIME_ZONE = 'Australia/Sydney'

/** A person's or a business's, so digits and punctuation are welcome. */
export function legalNameProblem(text: string) {
  const name = cleanLine(text)
  if (!/\p{L}/u.test(name)) return 'Enter your legal name'
  return countCharacters(name) > LEGAL_NAME_MAX_LENGTH
    ? `Maximum length is ${LEGAL_NAME_MAX_LENGTH} characters`
    : null
}

export const abnProblem = (text: string) =>
  text.trim() === '' || isAbn(text) ? null : 'This is not a valid ABN. Check its 11 digits'

export const birthDateProblem = (text: string) =>
  parseWireDay(text) ? null : 'Enter a real date, written as DD/MM/YYYY'

export function ageProblem(birthDay: string, now: Date) {
  const comesOfAge = `${Number(birthDay.slice(0, 4)) + LEAST_AGE}${birthDay.slice(4)}`
  return comesOfAge <= todayIn(BIRTHDAY_TIME_ZONE, now)
    ? null
    : `You must be at least ${LEAST_AGE} to receive payouts`
}
