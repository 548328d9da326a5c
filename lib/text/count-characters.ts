/** Counts code points, as PostgreSQL does, so most emoji are one character rather than two. */
export const countCharacters = (text: string) => [...text].length
