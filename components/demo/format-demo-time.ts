import { formatInstant } from '@/lib/calendar/format-day'

export const formatDemoTime = (instant: string) => formatInstant(instant, 'Australia/Melbourne')
