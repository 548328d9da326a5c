import { useRouter } from 'next/navigation'
import { useApi } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import type { ApiClient } from '@/lib/api/client'

/** Reads the tree afresh after a refusal too, since that often means another operator has changed it. */
export function useCategoryChange() {
  const api = useApi()
  const router = useRouter()
  return useSingleMutation({
    mutationFn: (change: (api: ApiClient) => Promise<unknown>) => change(api),
    onSettled: () => router.refresh(),
  })
}
