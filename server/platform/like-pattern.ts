/** A pattern for LIKE, in which the text's own `%` and `_` are characters like any other. */
export const containing = (text: string) => `%${text.replace(/[\\%_]/g, '\\$&')}%`
