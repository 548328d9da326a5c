import { useApi } from '@/hooks/ui/app-context'
import type { HandoverForm } from '@/lib/api/contracts/orders-evidence'
import { useOrderChange } from './use-order-change'

export function useRecordHandover(orderId: string) {
  const api = useApi()
  return useOrderChange((body: HandoverForm) =>
    api('POST /api/orders/{orderId}/handovers', { params: { orderId }, body }),
  )
}
