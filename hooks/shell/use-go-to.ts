import { useRouter } from 'next/navigation'

export const GOING_TO = 'going-to'

declare global {
  interface WindowEventMap {
    [GOING_TO]: CustomEvent<string>
  }
}

/** Navigation from a button. It is announced, because the progress bar sees only links and forms by itself. */
export function useGoTo() {
  const router = useRouter()
  return (path: string, history: 'push' | 'replace' = 'push') => {
    dispatchEvent(new CustomEvent(GOING_TO, { detail: path }))
    router[history](path)
  }
}
