import { useQueryClient } from '@tanstack/react-query'
import { usePathname, useRouter } from 'next/navigation'
import { useApp } from '@/hooks/ui/app-context'
import { ACCOUNT_STATUS } from '@/lib/accounts/account-rules'
import type { Login } from '@/lib/api/contracts/accounts'
import { loadPage } from '@/lib/browser/load-page'
import { authRoutes } from '@/lib/routes/auth-routes'
import { routes } from '@/lib/routes/routes'

const FORM_PAGES: string[] = [routes.login, routes.signUp, ...Object.values(authRoutes)]

/** Takes up a new login. The form pages move on afterwards; a popup leaves its page as it was. */
export function useEnter() {
  const { cookies, stores } = useApp()
  const pathname = usePathname()
  const router = useRouter()
  const queryClient = useQueryClient()
  const isOnFormPage = FORM_PAGES.includes(pathname)

  /** For a step on another page, after which the member comes back to this one. */
  function detour(path: string) {
    if (pathname === routes.home) cookies.takeSavedPath()
    else if (!isOnFormPage) cookies.saveCurrentPath()
    loadPage(path)
  }

  function enter(login: Login, isRemembered = true) {
    cookies.save(login, isRemembered)
    if (login.profile.status === ACCOUNT_STATUS.incomplete) return detour(routes.signUpCompletion)

    const savedPath = cookies.takeSavedPath()
    if (isOnFormPage) return loadPage(savedPath)
    stores.session.getState().setProfile(login.profile)
    stores.popups.getState().closePopup()
    void queryClient.invalidateQueries()
    router.refresh()
  }

  return { enter, detour }
}
