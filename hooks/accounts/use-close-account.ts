import { useApp } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import { loadPage } from '@/lib/browser/load-page'
import { clearStorage } from '@/lib/browser/storage'
import { authRoutes } from '@/lib/routes/auth-routes'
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
      clearStorage()
      loadPage(authRoutes.accountClosed)
    },
  })
}
