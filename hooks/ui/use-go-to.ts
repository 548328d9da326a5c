import { useRouter } from 'next/navigation'
import { useCallback } from 'react'

export const GOING_TO = 'going-to'

declare global {
  interface WindowEventMap {
    [GOING_TO]: CustomEvent<string>
  }
}

/** Navigation from a button or an effect. It is announced, because the progress bar sees only links and forms by itself. */
export function useGoTo() {
  const router = useRouter()
  return useCallback(
    (path: string, history: 'push' | 'replace' = 'push') => {
      dispatchEvent(new CustomEvent(GOING_TO, { detail: path }))
      router[history](path)
    },
    [router],
  )
}
