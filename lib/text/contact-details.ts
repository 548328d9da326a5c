import { cleanParagraphs } from './clean-text'

// Every repetition in this file is bounded, so a scan takes time in proportion to the text.

/** The domain starts with a letter, which "4K@60fps.Great" does not. */
const EMAIL = /[\p{L}\d_] ?@[a-z][a-z\d.-]{1,63}\.[a-z]{2}/iu

const URLS = [
  /https?:\/\/|\bwww\.[a-z\d]/i,
  /[a-z\d](?:\.| \. | dot | ?[([]dot[)\]] ?)com\b/i,
  // In one case throughout, since a capital starts a sentence: "a bag.Net weight 2 kg". Frame.io is a camera feature.
  /[a-zA-Z\d](?<!\b[Ff]rame)\.(?:net|org|au|nz|io|co|biz|xyz|photography|NET|ORG|AU)(?![\w-])/,
  // These endings are also words, so they count only before a path.
  /[a-z\d]\.(?:me|ly|be|ee|gl|tv|app|link|info|site|studio|photos?)\/\w/i,
]

// Lens ranges, resolutions and ISO lists also run to 9 to 12 digits, so digits in groups must have a phone number's shape.
const PHONES = [
  // 0412345678, but not the model number SEL123456789.
  /(?<![a-z\d])\d{9,12}(?![a-z\d])/i,
  // 0412 345 678, (03) 9123 4567 and 61 412 345 678, but not the filter strengths 0.3 0.6 0.9 1.2 1.5.
  /(?<!\d\.?)(?:0[ -]?|61[ -]?)[2-478](?:[ .()-]{0,3}\d){8}(?!\d)/,
  // +64 21 123 4567
  /(?<!\d)\+\d(?:[ .()-]{0,3}\d){8,11}(?!\d)/,
  // 1300 123 456
  /(?<!\d)1[38]00(?:[ -]\d{3}[ -]?\d{3}|(?:[ -]\d{2}){3})(?!\d)/,
]

/** 412 345 678 or (555) 123-4567. */
const THREE_GROUPS = /(?<!\d[ .-]?)(\d{3})\)?[ .-](\d{3})[ .-](\d{3,4})(?![ .-]?\d|[a-z])/gi

/** "04-03-2027 10:30" starts like a mobile number. */
const DATE = /\b[0-3]\d([.-])[01]\d\1(?:19|20)\d{2}\b/g

/** Wattages, focal lengths and ISOs are round, and card sizes are powers of two. */
const isGearFigure = (figure: number) => figure % 5 === 0 || Number.isInteger(Math.log2(figure))

function hasPhoneNumber(text: string) {
  if (PHONES.some((pattern) => pattern.test(text))) return true
  return [...text.matchAll(THREE_GROUPS)].some(([, ...groups]) => !groups.map(Number).every(isGearFigure))
}

/** Whether the text holds an e-mail address, a web address or a phone number. */
export function hasContactDetails(text: string) {
  const plain = cleanParagraphs(text)
    .normalize('NFKC')
    .replace(/\p{Dash}/gu, '-')
  return [EMAIL, ...URLS].some((pattern) => pattern.test(plain)) || hasPhoneNumber(plain.replace(DATE, ','))
}
