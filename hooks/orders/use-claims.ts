import { useApi } from '@/hooks/ui/app-context'
import type { ClaimChange, ClaimForm, ClaimReply } from '@/lib/api/contracts/orders-claims'
import type { Sums } from '@/lib/api/contracts/orders-parts'
import type { ClaimKind } from '@/lib/orders/claims'
import { useOrderChange } from './use-order-change'

const ANSWER_CALLS = {
  agree: 'POST /api/orders/{orderId}/claims/{claimId}/agree',
  take_offer: 'POST /api/orders/{orderId}/claims/{claimId}/take-offer',
  offer: 'POST /api/orders/{orderId}/claims/{claimId}/offer',
  reject: 'POST /api/orders/{orderId}/claims/{claimId}/reject',
  withdraw: 'POST /api/orders/{orderId}/claims/{claimId}/withdraw',
  reply: 'POST /api/orders/{orderId}/claims/{claimId}/replies',
} as const

export type Answer = keyof typeof ANSWER_CALLS

export function useMakeClaim(orderId: string) {
  const api = useApi()
  return useOrderChange((body: ClaimForm) =>
    api('POST /api/orders/{orderId}/claims', { params: { orderId }, body }),
  )
}

export function useChangeClaim(orderId: string, claimId: number) {
  const api = useApi()
  return useOrderChange((body: ClaimChange) =>
    api('PATCH /api/orders/{orderId}/claims/{claimId}', { params: { orderId, claimId }, body }),
  )
}

export function useAnswerClaim(orderId: string, claimId: number) {
  const api = useApi()
  return useOrderChange(
    ({ answer, ...body }: ClaimReply & { answer: Answer; amount?: number; kind?: ClaimKind; shown?: Sums }) =>
      api(ANSWER_CALLS[answer], { params: { orderId, claimId }, body }),
  )
}
