import { parseWireDay } from '@/lib/calendar/day'
import { LIMITS } from '@/lib/site/limits'
import { cleanParagraphs } from '@/lib/text/clean-text'
import { hasContactDetails } from '@/lib/text/contact-details'
import { countCharacters } from '@/lib/text/count-characters'
import { groupDigits } from '@/lib/text/group-digits'

export const MIN_DESCRIPTION_LENGTH = 30

/** A verdict on one field: what stops even a draft being saved, and what stops only publishing. */
export type Verdict = { invalid?: string | false; unpublishable?: string | false }

type Maybe<Value> = Value | null | undefined

const lengthOf = (text: Maybe<string>) => countCharacters(cleanParagraphs(text ?? ''))

export const isBlank = (text: Maybe<string>) => lengthOf(text) === 0

export const required = (subject: string, isMissing: boolean): Verdict => ({
  unpublishable: isMissing && `${subject} is required`,
})

export const atMostCharacters = (subject: string, text: Maybe<string>, limit: number): Verdict => ({
  invalid: lengthOf(text) > limit && `${subject} can be at most ${groupDigits(limit)} characters`,
})

export const atMostItems = (subject: string, items: Maybe<readonly unknown[]>, limit: number): Verdict => ({
  invalid: (items?.length ?? 0) > limit && `A listing can have at most ${groupDigits(limit)} ${subject}`,
})

export const noContactDetails = (
  subject: string,
  text: Maybe<string>,
  message = `${subject} should not contain URLs and contact information`,
): Verdict => ({ unpublishable: hasContactDetails(text ?? '') && message })

export const publicLine = (subject: string, text: Maybe<string>): Verdict[] => [
  atMostCharacters(subject, text, LIMITS.titleLength),
  noContactDetails(subject, text),
]

export const requiredLine = (subject: string, text: Maybe<string>): Verdict[] => [
  required(subject, isBlank(text)),
  ...publicLine(subject, text),
]

export const description = (subject: string, text: Maybe<string>): Verdict[] => [
  atMostCharacters(subject, text, LIMITS.detailsLength),
  noContactDetails(subject, text),
  {
    unpublishable:
      lengthOf(text) < MIN_DESCRIPTION_LENGTH &&
      `The minimum length of the character ${subject} is ${MIN_DESCRIPTION_LENGTH}`,
  },
]

export function inNumberRange(subject: string, value: Maybe<number>): Verdict {
  const fits = value == null || (value >= 0 && value <= LIMITS.number)
  return { invalid: !fits && `${subject} must be between 0 and ${groupDigits(LIMITS.number)}` }
}

export const wholeNumber = (subject: string, value: Maybe<number>): Verdict[] => [
  inNumberRange(subject, value),
  { invalid: !Number.isInteger(value ?? 0) && `${subject} must be a whole number` },
]

/** Zero counts as missing. */
export const requiredNumber = (subject: string, value: Maybe<number>): Verdict[] => [
  ...wholeNumber(subject, value),
  required(subject, !value),
]

export const wireDays = (subject: string, days: Maybe<readonly string[]>): Verdict => ({
  invalid:
    days?.some((day) => parseWireDay(day) === null) && `${subject} must be real dates in the form DD/MM/YYYY`,
})
