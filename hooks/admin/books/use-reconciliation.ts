import { useApi } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import { toWireDates, type DayRange } from '@/lib/calendar/day'

export function useReconciliation() {
  const api = useApi()
  return useSingleMutation({
    mutationFn: (days: DayRange) => api('POST /api/admin/reconciliation', { body: toWireDates(days) }),
  })
}
