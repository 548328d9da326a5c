import { foldPlaceName, placeWords } from './fold-place-name'
import { STATES } from './states'

export interface Reading {
  name: string
  state?: string
}

const isPostCode = (word: string) => /^\d{2,4}$/.test(word)

function readingsWithState(text: string): Reading[] {
  return STATES.flatMap(({ code, name }) =>
    [code.toLowerCase(), name]
      .filter((spelling) => ` ${text}`.endsWith(` ${spelling}`))
      .map((spelling) => ({ name: text.slice(0, -spelling.length).trim(), state: code })),
  )
}

/**
 * Splits what someone typed into a postcode, or its start, and the ways to read the rest, likeliest first.
 * "mount vic" may be the start of Mount Victoria or a mount in Victoria, and "st" may start Stanmore.
 */
export function readPlace(typed: string) {
  const words = placeWords(typed)
  const postCode = words.find(isPostCode)
  const rest = words.filter((word) => word !== postCode).join(' ')

  const readings = [...new Set([foldPlaceName(rest), rest])]
    .flatMap((text): Reading[] => [{ name: text }, ...readingsWithState(text)])
    .filter(({ name }) => name !== '' || postCode !== undefined)
  return { postCode, readings }
}
