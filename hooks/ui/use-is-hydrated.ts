import { useSyncExternalStore } from 'react'

const neverChanges = () => () => undefined

/** False on the server and while React takes its HTML over, so whatever needs the browser waits for this. */
export const useIsHydrated = () =>
  useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  )
