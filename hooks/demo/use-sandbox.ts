import { useMutation } from '@tanstack/react-query'
import { useApi } from '@/hooks/app-context'
import { loadPage } from '@/lib/session/load-page'
import { localPath } from '@/lib/session/local-path'

export function useSandboxBooks() {
  const api = useApi()
  return useMutation({
    mutationFn: (orderId: string) => api('GET /api/demo/payments', { query: { order_id: orderId } }),
  })
}

export function useFinishIdentityCheck(checkId: string) {
  const api = useApi()
  return useMutation({
    mutationFn: (outcome: 'verified' | 'failed') =>
      api('POST /api/demo/identity', { body: { session_id: checkId, outcome } }),
    onSuccess({ return_url: returnUrl }) {
      // The demo may be open under another name than its configured one, and the login's cookie is on this one.
      const { pathname, search, hash } = new URL(returnUrl)
      loadPage(localPath(pathname + search + hash))
    },
  })
}
