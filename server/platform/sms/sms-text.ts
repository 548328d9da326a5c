/** Twilio refuses more than 1,600 UTF-16 units, and a character is two at most. */
const MOST_CHARACTERS = 800

/** One character outside the GSM alphabet cuts a segment from 160 characters to 70, and each segment is billed. */
const PLAIN_FORMS: [RegExp, string][] = [
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  [/[–—]/g, '-'],
  [/×/g, 'x'],
  [/…/g, '...'],
  [/\s+/g, ' '],
]

export function toSmsText(text: string) {
  const plain = PLAIN_FORMS.reduce((result, [fancy, form]) => result.replace(fancy, form), text)
  return [...plain.trim()].slice(0, MOST_CHARACTERS).join('')
}
