import { foldText } from '@/lib/text/fold-text'

/** For telling whether two names, or two brands, are the same. */
export const foldName = (name: string) => foldText(name).replace(/\s+/g, ' ')
