import { useApp } from '@/hooks/app-context'
import { useSingleMutation } from '@/hooks/shell/use-single-mutation'
import { authRoutes } from '@/lib/auth-routes'
import { loadPage } from '@/lib/session/load-page'
import { LEAVING } from './leaving'

export function useCloseAccount() {
  const { api, cookies } = useApp()
  return useSingleMutation({
    mutationKey: LEAVING,
    mutationFn: (body: { password?: string; email?: string }) =>
      api('POST /api/settings/account/close', { body }),
    onSuccess() {
      cookies.clear()
      // Drafts and unsent forms are personal data too.
      localStorage.clear()
      sessionStorage.clear()
      loadPage(authRoutes.accountClosed)
    },
  })
}
