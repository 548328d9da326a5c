import { useCallback, useSyncExternalStore } from 'react'
import { SECOND_MS } from '@/lib/calendar/durations'

/** Whole seconds until a time on the browser's clock, never below zero. */
export function useSecondsLeft(deadline: number | undefined) {
  const everySecond = useCallback(
    (onTick: () => void) => {
      const timer = deadline === undefined ? undefined : setInterval(onTick, SECOND_MS)
      return () => clearInterval(timer)
    },
    [deadline],
  )
  return useSyncExternalStore(
    everySecond,
    () => (deadline === undefined ? 0 : Math.max(0, Math.ceil((deadline - Date.now()) / SECOND_MS))),
    () => 0,
  )
}
