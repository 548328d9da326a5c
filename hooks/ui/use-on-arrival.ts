import { useEffect, useEffectEvent } from 'react'

/** Runs once after mounting. The timer lets Strict Mode's trial mount cancel its run instead of doubling it. */
export function useOnArrival(action: () => void) {
  const run = useEffectEvent(action)
  useEffect(() => {
    const timer = setTimeout(() => run())
    return () => clearTimeout(timer)
  }, [])
}
