import { useMutation } from '@tanstack/react-query'
import { useApi } from '@/hooks/app-context'
import { loadPage } from '@/lib/session/load-page'
import { localPathOf } from '@/lib/session/local-path'

export function useSandboxBooks() {
  const api = useApi()
  return useMutation({
    mutationFn: (orderId: string) => api('GET /api/demo/payments', { query: { order_id: orderId } }),
  })
}

const goBack = ({ return_url: url }: { return_url: string }) => loadPage(localPathOf(url))

export function useFinishIdentityCheck(checkId: string) {
  const api = useApi()
  return useMutation({
    mutationFn: (outcome: 'verified' | 'failed') =>
      api('POST /api/demo/identity', { body: { session_id: checkId, outcome } }),
    onSuccess: goBack,
  })
}

export function useFinishOnboarding(linkId: string) {
  const api = useApi()
  return useMutation({
    mutationFn: (outcome: 'finished' | 'left') =>
      api('POST /api/demo/onboarding', { body: { link_id: linkId, outcome } }),
    onSuccess: goBack,
  })
}
