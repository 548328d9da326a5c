import { DAY_MS, MINUTE_MS } from '@/lib/calendar/durations'

export const REMEMBERED_LOGIN_MS = 30 * DAY_MS
export const IDLE_LOGIN_MS = 10 * MINUTE_MS
export const RESET_LINK_MINUTES = 60
