import { useSyncExternalStore } from 'react'

const MOST_MEMBERS_ZONE = 'Australia/Sydney'

const neverChanges = () => () => undefined

/** The reader's own zone. The server cannot know it, so its HTML uses the likeliest. */
export const useTimeZone = () =>
  useSyncExternalStore(
    neverChanges,
    () => Intl.DateTimeFormat().resolvedOptions().timeZone,
    () => MOST_MEMBERS_ZONE,
  )
