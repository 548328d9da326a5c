import { useQueryClient } from '@tanstack/react-query'
import { usePathname, useRouter } from 'next/navigation'
import { useEffect, useRef } from 'react'
import { useApp, useProfile, useShowAlert } from '@/hooks/ui/app-context'
import { isProtectedPath } from '@/lib/accounts/guards'
import { loadPage } from '@/lib/browser/load-page'
import { writeStored } from '@/lib/browser/storage'
import { SECOND_MS } from '@/lib/calendar/durations'
import { authRoutes } from '@/lib/routes/auth-routes'
import { routes } from '@/lib/routes/routes'
import { isLeaving } from './leaving'

const COOKIE_CHECK_MS = 5 * SECOND_MS

/** Notices a lapsed cookie, and clears up after any login that ends without the member asking. */
export function useLoginEnd() {
  const { connection, cookies } = useApp()
  const memberId = useProfile()?.id
  const lastMemberId = useRef(memberId)
  const pathname = usePathname()
  const router = useRouter()
  const queryClient = useQueryClient()
  const showAlert = useShowAlert()

  useEffect(() => {
    if (pathname !== routes.login) writeStored('returnPath', null)
  }, [pathname])

  useEffect(() => {
    if (memberId === undefined) return
    const check = () => cookies.token() ?? connection.onDeadLogin()
    check()
    const timer = setInterval(check, COOKIE_CHECK_MS)
    return () => clearInterval(timer)
  }, [memberId, pathname, connection, cookies])

  useEffect(() => {
    const hasEnded = lastMemberId.current !== undefined && lastMemberId.current !== memberId
    lastMemberId.current = memberId
    if (!hasEnded || isLeaving(queryClient)) return

    // A timeout must not lose what is typed on a public page, and a password reset ends the login itself.
    const mayStay = cookies.whyEnded() === 'idle' || pathname === authRoutes.resetPassword
    if (memberId === undefined && (isProtectedPath(pathname) || !mayStay)) {
      cookies.saveCurrentPath()
      // Tabs lapse together and share the cookie, but each holds its own unsent work.
      writeStored('returnPath', location.pathname + location.search)
      return loadPage(routes.login)
    }
    queryClient.clear()
    if (memberId !== undefined) return
    showAlert({ type: 'error', title: 'You have been logged out', text: 'Log in again to continue.' })
    router.refresh()
  }, [memberId, pathname, cookies, queryClient, router, showAlert])
}
