export { playHistory } from './play-history'
export { HISTORY_DAYS } from './when'
