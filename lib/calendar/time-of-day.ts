import { formatTime } from './format-day'

/** "15:30" as "3:30 pm". */
export const formatTimeOfDay = (time: string) => formatTime(`1970-01-01T${time}:00Z`, 'UTC')
