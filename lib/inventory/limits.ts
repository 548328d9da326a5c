import { groupDigits } from '@/lib/text/group-digits'

/** Apart from `LIMITS`, which every public page loads. */
export const SHEET_LIMITS = { megabytes: 5, rows: 5000, inflatedMegabytes: 60 } as const

export const SHEET_BYTES = SHEET_LIMITS.megabytes * 1024 ** 2

export const SHEET_TOO_LARGE = `A sheet can be at most ${SHEET_LIMITS.megabytes} MB. Split it into smaller files`

export const TOO_MANY_ROWS = `A sheet can have at most ${groupDigits(SHEET_LIMITS.rows)} rows. Split it into smaller files`
