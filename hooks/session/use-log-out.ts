import { useMutation } from '@tanstack/react-query'
import { useApp } from '@/hooks/app-context'
import { routes } from '@/lib/routes'
import { loadPage } from '@/lib/session/load-page'

export function useLogOut() {
  const { api, cookies } = useApp()
  return useMutation({
    mutationFn: () => api('POST /api/logout'),
    // This browser forgets the login even when it is offline.
    networkMode: 'always',
    onSettled() {
      cookies.clear()
      cookies.takeSavedPath()
      loadPage(routes.login)
    },
  })
}
