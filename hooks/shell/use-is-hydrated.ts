import { useSyncExternalStore } from 'react'

const neverChanges = () => () => undefined

export const useIsHydrated = () =>
  useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  )
