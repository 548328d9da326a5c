import { useApi } from '@/hooks/app-context'
import type { ClaimForm, ClaimReply, HandoverForm } from '@/lib/api/contracts/orders-evidence'
import type { Claim } from '@/lib/api/contracts/orders-parts'
import { useOrderChange } from './use-order-change'

export type ClaimAction = Claim['actions'][number]

const CLAIM_CALLS = {
  agree: 'POST /api/orders/{orderId}/claims/{claimId}/agree',
  reject: 'POST /api/orders/{orderId}/claims/{claimId}/reject',
  withdraw: 'POST /api/orders/{orderId}/claims/{claimId}/withdraw',
  reply: 'POST /api/orders/{orderId}/claims/{claimId}/replies',
} as const

export function useRecordHandover(orderId: string) {
  const api = useApi()
  return useOrderChange((body: HandoverForm) =>
    api('POST /api/orders/{orderId}/handovers', { params: { orderId }, body }),
  )
}

export function useMakeClaim(orderId: string) {
  const api = useApi()
  return useOrderChange((body: ClaimForm) =>
    api('POST /api/orders/{orderId}/claims', { params: { orderId }, body }),
  )
}

export function useAnswerClaim(orderId: string, claimId: number) {
  const api = useApi()
  return useOrderChange(({ action, ...body }: ClaimReply & { action: ClaimAction }) =>
    api(CLAIM_CALLS[action], { params: { orderId, claimId }, body }),
  )
}
