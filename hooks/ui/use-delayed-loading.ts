import { useEffect, useState } from 'react'

const SHOWS_AFTER_MS = 200
const HIDES_AFTER_MS = 150

/** Whether to show a loader: quick work shows none, and one that did appear does not flicker off. */
export function useDelayedLoading(isLoading: boolean) {
  const [isShown, setShown] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setShown(isLoading), isLoading ? SHOWS_AFTER_MS : HIDES_AFTER_MS)
    return () => clearTimeout(timer)
  }, [isLoading])
  return isShown
}
