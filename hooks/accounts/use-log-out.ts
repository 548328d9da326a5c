import { useMutation } from '@tanstack/react-query'
import Cookies from 'js-cookie'
import { useApp } from '@/hooks/ui/app-context'
import { COOKIES } from '@/lib/accounts/cookie-names'
import { loadPage } from '@/lib/browser/load-page'
import { routes } from '@/lib/routes/routes'
import { LEAVING } from './leaving'

export function useLogOut() {
  const { api, cookies } = useApp()
  return useMutation({
    mutationKey: LEAVING,
    mutationFn: () => api('POST /api/logout'),
    // This browser forgets the login even when it is offline.
    onSettled() {
      cookies.clear()
      cookies.takeSavedPath()
      Cookies.remove(COOKIES.location, cookies.scope())
      loadPage(routes.login)
    },
  })
}
