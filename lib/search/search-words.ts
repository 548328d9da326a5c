import { foldText } from '@/lib/text/fold-text'

/** A run of letters and digits. A point between digits belongs to it, so that "2.8" is not "2" and "8". */
const WORD = /(?:[\p{L}\p{N}]\p{M}*|(?<=\d)\.(?=\d))+/gu

/**
 * The words of a listing or of a search, spelled so that the two can be compared.
 * Listings store the result, so a change here calls for their search text to be rebuilt.
 */
export const searchWords = (text: string): string[] => foldText(text.replace(/['’™]/g, '')).match(WORD) ?? []
