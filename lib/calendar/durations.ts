export const SECOND_MS = 1000
export const MINUTE_MS = 60 * SECOND_MS
export const HOUR_MS = 60 * MINUTE_MS
export const DAY_MS = 24 * HOUR_MS

export const addMs = (instant: Date, milliseconds: number) => new Date(instant.getTime() + milliseconds)

export const earlierOf = (a: Date, b: Date) => (a < b ? a : b)

export const laterOf = (a: Date, b: Date) => (a > b ? a : b)
