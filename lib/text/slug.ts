import { foldText } from './fold-text'

const SLUG_LENGTH = 80

/** Empty when the text has no Latin letter or digit, so a caller needs a fallback. */
export const slugify = (text: string): string =>
  foldText(text.replace(/['’™]/g, ''))
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, SLUG_LENGTH)
    .replace(/^-|-$/g, '')
