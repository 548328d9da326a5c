import { parseWireDay } from '@/lib/calendar/day'
import { SUBURB_MESSAGE } from '@/lib/places/suburb'
import { LIMITS } from '@/lib/site/limits'
import { cleanParagraphs } from '@/lib/text/clean-text'
import { hasContactDetails } from '@/lib/text/contact-details'
import { countCharacters } from '@/lib/text/count-characters'
import { groupDigits } from '@/lib/text/group-digits'
import {
  longestOf,
  MIN_DESCRIPTION_LENGTH,
  type Declaration,
  type Kind,
  type KindValues,
  type Maybe,
  type Verdict,
} from './declarations/declaration'
import { CONDITIONS, type KitItem } from './listing'

const lengthOf = (text: Maybe<string>) => countCharacters(cleanParagraphs(text ?? ''))

export const isBlank = (text: Maybe<string>) => lengthOf(text) === 0

const required = (subject: string, isMissing: boolean | undefined): Verdict => ({
  unpublishable: isMissing && `${subject} is required`,
})

const atMostCharacters = (subject: string, text: Maybe<string>, limit: number): Verdict => ({
  invalid: lengthOf(text) > limit && `${subject} can be at most ${groupDigits(limit)} characters`,
})

const atMostItems = (subject: string, items: Maybe<readonly unknown[]>, limit: number): Verdict => ({
  invalid: (items?.length ?? 0) > limit && `A listing can have at most ${groupDigits(limit)} ${subject}`,
})

const noContactDetails = (
  subject: string,
  text: Maybe<string>,
  message = `${subject} should not contain URLs and contact information`,
): Verdict => ({ unpublishable: hasContactDetails(text ?? '') && message })

const publicLine = (subject: string, text: Maybe<string>, limit: number = LIMITS.titleLength): Verdict[] => [
  atMostCharacters(subject, text, limit),
  noContactDetails(subject, text),
]

const anyText = (subject: string, text: Maybe<string>, field: Declaration): Verdict[] => [
  atMostCharacters(subject, text, longestOf(field)),
  field.isPrivate ? {} : noContactDetails(subject, text, field.contactMessage),
]

function inNumberRange(subject: string, value: Maybe<number>): Verdict {
  const fits = value == null || (value >= 0 && value <= LIMITS.number)
  return { invalid: !fits && `${subject} must be between 0 and ${groupDigits(LIMITS.number)}` }
}

const wholeNumber = (subject: string, value: Maybe<number>): Verdict[] => [
  inNumberRange(subject, value),
  { invalid: !Number.isInteger(value ?? 0) && `${subject} must be a whole number` },
]

const kitItem = ({ name, quantity }: KitItem): Verdict[] => [
  ...wholeNumber('The quantity of a kit item', quantity),
  { unpublishable: (isBlank(name) || !quantity) && 'Kit Items each need a name and a quantity' },
  ...publicLine('Kit Items', name),
]

const RULES: {
  [Of in Kind]: (subject: string, value: Maybe<KindValues[Of]>, field: Declaration) => Verdict[]
} = {
  line: anyText,
  paragraphs: (subject, text, field) => [
    ...anyText(subject, text, field),
    {
      unpublishable:
        field.isRequired &&
        lengthOf(text) < MIN_DESCRIPTION_LENGTH &&
        `The minimum length of the character ${subject} is ${MIN_DESCRIPTION_LENGTH}`,
    },
  ],
  count: wholeNumber,
  dollars: wholeNumber,
  measure: (subject, value) => [inNumberRange(subject, value)],
  flag: () => [],
  labels: (subject, labels, field) => [
    atMostItems(`entries under ${subject}`, labels, LIMITS.listItems),
    ...(labels ?? []).flatMap((label) => anyText(subject, label, field)),
  ],
  // Category 0 is "Other", so only an absent id is missing.
  category: (subject, id) => [required(subject, id == null)],
  photos: (_, photos) => [
    atMostItems('photos', photos, LIMITS.photosPerListing),
    required('At least one photo', !photos?.length),
  ],
  location: (subject, location) => [
    required('Location', !location),
    { unpublishable: (isBlank(location?.suburb) || isBlank(location?.post_code)) && SUBURB_MESSAGE },
    ...publicLine(subject, location?.address, LIMITS.addressLength),
  ],
  days: (subject, days) => [
    atMostItems('blocked dates', days, LIMITS.blockedDays),
    {
      invalid:
        days?.some((day) => parseWireDay(day) === null) &&
        `${subject} must be real dates in the form DD/MM/YYYY`,
    },
  ],
  restrictions: () => [],
  condition: (subject, condition) => [required(subject, !condition || !CONDITIONS.includes(condition))],
  kit: (_, kit) => [atMostItems('kit items', kit, LIMITS.listItems), ...(kit ?? []).flatMap(kitItem)],
}

function isMissing(value: unknown) {
  if (typeof value === 'string') return isBlank(value)
  return Array.isArray(value) ? value.length === 0 : !value
}

/** The first that objects is the one shown. */
export function verdictsOn<Of extends Kind>(
  field: Declaration<Of>,
  value: Maybe<KindValues[Of]>,
  others: Record<string, unknown>,
) {
  const { kind, label, subject = label, isRequired } = field
  return [
    ...RULES[kind](subject, value, field),
    required(subject, isRequired && isMissing(value)),
    field.check?.(value, others) ?? {},
  ]
}
