import { cleanLine } from './clean-text'

/** Full-width digits, as some keyboards type them, count as digits. */
export const keepDigits = (text: string) => text.normalize('NFKC').replace(/\D/g, '')

/** The guards stop the trim, which would swallow each space as it is typed. */
export const keepVisible = (text: string) => cleanLine(`|${text}|`).slice(1, -1)

/** Letters of any script, apostrophes, spaces and hyphens. */
export const keepLetters = (text: string) =>
  keepVisible(text)
    .replace(/\s/g, ' ')
    .replace(/\p{Dash}/gu, '-')
    .replace(/[^\p{L}\p{M}\p{Join_Control}'’ -]/gu, '')
