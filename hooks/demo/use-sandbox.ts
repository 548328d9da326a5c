import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { useApi } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import { localPathOf } from '@/lib/accounts/local-path'
import type {
  BalanceChange,
  DisputeStep,
  IdentitySubmission,
  SandboxBalance,
  SandboxBank,
} from '@/lib/api/contracts/demo'
import { loadPage } from '@/lib/browser/load-page'

export function useSandboxBooks() {
  const api = useApi()
  return useMutation({
    mutationFn: (orderId: string) => api('GET /api/demo/payments', { query: { order_id: orderId } }),
  })
}

export function useSandboxBalance(initialData: SandboxBalance) {
  const api = useApi()
  const queryClient = useQueryClient()
  const { data: balance } = useQuery({
    queryKey: ['sandbox-balance'],
    queryFn: () => api('GET /api/demo/balance'),
    initialData,
  })
  const change = useSingleMutation({
    mutationFn: (body: BalanceChange) => api('POST /api/demo/balance', { body }),
    onSuccess: (changed) => queryClient.setQueryData(['sandbox-balance'], changed),
  })
  return { balance, change }
}

export function useCardDispute() {
  const api = useApi()
  const queryClient = useQueryClient()
  return useSingleMutation({
    mutationFn: (body: DisputeStep) => api('POST /api/demo/dispute', { body }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ['sandbox-balance'] }),
  })
}

const goBack = ({ return_url: url }: { return_url: string }) => loadPage(localPathOf(url))

export function useFinishIdentityCheck(checkId: string) {
  const api = useApi()
  return useMutation({
    mutationFn: (submission: Omit<IdentitySubmission, 'session_id'>) =>
      api('POST /api/demo/identity', { body: { session_id: checkId, ...submission } }),
    onSuccess: goBack,
  })
}

export function useFinishOnboarding(linkId: string) {
  const api = useApi()
  return useMutation({
    mutationFn: (choice: { outcome: 'finished' | 'left'; bank?: SandboxBank }) =>
      api('POST /api/demo/onboarding', { body: { link_id: linkId, ...choice } }),
    onSuccess: goBack,
  })
}
