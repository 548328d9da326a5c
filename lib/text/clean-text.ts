const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/u

/** Invisible in themselves, but the text looks wrong without them. */
const MEANINGFUL = [
  /\n/u,
  // The joiner inside an emoji such as the woman artist.
  /(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\uFE0F?)\u200D(?=\p{Extended_Pictographic})/u,
  // The choice between an emoji's picture and its plain symbol.
  /(?<=\p{Emoji})(?:\uFE0E|\uFE0F)/u,
  // The flags of England, Scotland and Wales.
  /\u{1F3F4}[\u{E0061}-\u{E007A}]{5}\u{E007F}/u,
  // Joiners are part of the spelling in Persian and the scripts of South Asia.
  /(?<=(?=[\p{L}\p{M}])[\p{Script=Arabic}\u0900-\u0DFF])(?:\u200C|\u200D)/u,
]

const KEPT_OR_STRIPPED = new RegExp(
  `(${MEANINGFUL.map(({ source }) => source).join('|')})|${INVISIBLE.source}`,
  'gu',
)

const LINE_BREAK = /\r\n|[\r\v\f\u0085\u2028\u2029]/g

/** Strips control and invisible characters and trims. Line breaks stay, and so does everything a reader can see. */
export const cleanParagraphs = (text: string) =>
  text.replace(LINE_BREAK, '\n').replaceAll('\t', ' ').replace(KEPT_OR_STRIPPED, '$1').trim()

/** As `cleanParagraphs`, but line breaks become a space, so that the words either side stay apart. */
export const cleanLine = (text: string) => cleanParagraphs(text).replace(/\n+/g, ' ')
