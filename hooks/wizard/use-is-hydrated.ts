import { useSyncExternalStore } from 'react'

const neverChanges = () => () => undefined

/** The server cannot see local storage, so whatever shows a draft waits for this. */
export const useIsHydrated = () =>
  useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  )
