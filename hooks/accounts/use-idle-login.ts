import { useEffect } from 'react'
import { useApp, useProfile } from '@/hooks/ui/app-context'
import { MINUTE_MS, SECOND_MS } from '@/lib/calendar/durations'

const ACTIVITY = ['click', 'scroll', 'mousemove', 'keydown', 'input']
const SLIDE_COOKIE_EVERY_MS = 5 * SECOND_MS
const SLIDE_SERVER_EVERY_MS = MINUTE_MS

/** Acts at once, and again after the pause if it was asked during it. */
function throttle(act: () => void, pauseMs: number, signal: AbortSignal) {
  let state: 'ready' | 'paused' | 'owed' = 'ready'
  return function ask() {
    if (signal.aborted) return
    if (state !== 'ready') {
      state = 'owed'
      return
    }
    act()
    state = 'paused'
    setTimeout(() => {
      const isOwed = state === 'owed'
      state = 'ready'
      if (isOwed) ask()
    }, pauseMs)
  }
}

/** While the member is active, keeps a login that is not remembered alive, here and on the server. */
export function useIdleLogin() {
  const { api, cookies } = useApp()
  const isMember = useProfile() !== null

  useEffect(() => {
    if (!isMember) return
    const stopped = new AbortController()
    const ping = () => void api('GET /api/settings/profile').catch(() => undefined)
    const slideCookie = throttle(() => cookies.noteActivity(), SLIDE_COOKIE_EVERY_MS, stopped.signal)
    const slideServer = throttle(
      () => cookies.endsWhenIdle() && ping(),
      SLIDE_SERVER_EVERY_MS,
      stopped.signal,
    )
    function slide() {
      slideCookie()
      slideServer()
    }

    for (const name of ACTIVITY) window.addEventListener(name, slide, { capture: true, passive: true })
    return () => {
      stopped.abort()
      for (const name of ACTIVITY) window.removeEventListener(name, slide, { capture: true })
    }
  }, [isMember, api, cookies])
}
