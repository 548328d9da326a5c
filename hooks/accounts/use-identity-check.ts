import { useMutation, useQuery } from '@tanstack/react-query'
import { useApi, useProfile, useSetProfile } from '@/hooks/ui/app-context'
import { loadPage } from '@/lib/browser/load-page'
import { SECOND_MS } from '@/lib/calendar/durations'

const PROCESSING_REFRESH_MS = 5 * SECOND_MS

/** The provider sends the member back with no verdict, so the outcome is asked for on arrival. */
export function useIdentityCheck(returnPath: string) {
  const api = useApi()
  const setProfile = useSetProfile()
  const profile = useProfile()

  const { data: outcome } = useQuery({
    queryKey: ['identity-check'],
    async queryFn() {
      const answer = await api('POST /api/verify/identity')
      if (answer.check === 'verified') setProfile(answer.profile)
      return answer.check
    },
    enabled: profile?.is_stripe_verified === false,
    refetchInterval: ({ state }) => state.data === 'processing' && PROCESSING_REFRESH_MS,
  })
  const start = useMutation({
    mutationFn: () => api('POST /api/verify/identity/start', { body: { return_path: returnPath } }),
    onSuccess: ({ url }) => loadPage(url),
  })
  return { outcome: profile?.is_stripe_verified ? 'verified' : outcome, start }
}
