import { useMutation } from '@tanstack/react-query'
import Cookies from 'js-cookie'
import { useApp } from '@/hooks/app-context'
import { routes } from '@/lib/routes'
import { COOKIES } from '@/lib/session/cookie-names'
import { loadPage } from '@/lib/session/load-page'
import { LEAVING } from './leaving'

export function useLogOut() {
  const { api, cookies } = useApp()
  return useMutation({
    mutationKey: LEAVING,
    mutationFn: () => api('POST /api/logout'),
    // This browser forgets the login even when it is offline.
    networkMode: 'always',
    onSettled() {
      cookies.clear()
      cookies.takeSavedPath()
      Cookies.remove(COOKIES.location, cookies.scope())
      loadPage(routes.login)
    },
  })
}
