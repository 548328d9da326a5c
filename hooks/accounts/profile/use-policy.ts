import { useQuery, useQueryClient } from '@tanstack/react-query'
import { useRouter } from 'next/navigation'
import { useApi, useShowAlert } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import { messageOf } from '@/lib/api/api-error'
import type { Policy, PolicyDetails } from '@/lib/api/contracts/profile-settings'

export function usePolicy(initialData: Policy | null) {
  const api = useApi()
  return useQuery({
    queryKey: ['insurance'],
    queryFn: ({ signal }) => api('GET /api/settings/insurance', { signal }),
    initialData,
  }).data
}

/** The member's badge and what their cart allows both follow the policy. */
function useRefreshPolicy() {
  const queries = useQueryClient()
  const router = useRouter()
  return async () => {
    router.refresh()
    await Promise.all([
      queries.invalidateQueries({ queryKey: ['insurance'] }),
      queries.invalidateQueries({ queryKey: ['cart'] }),
    ])
  }
}

export function useSavePolicy(hasPolicy: boolean) {
  const api = useApi()
  const showAlert = useShowAlert()
  return useSingleMutation({
    async mutationFn({ certificate, ...body }: PolicyDetails & { certificate?: File }) {
      const attach = async () =>
        certificate && api('POST /api/settings/insurance/certificate', { files: { certificate } })
      // A renewal whose file is refused must not give the old certificate a new expiry.
      if (hasPolicy) await attach()
      await api('POST /api/settings/insurance', { body })
      if (!hasPolicy) await attach()
    },
    onSuccess: () => showAlert({ text: 'Policy saved!' }),
    onSettled: useRefreshPolicy(),
  })
}

export function useRemovePolicy() {
  const api = useApi()
  const showAlert = useShowAlert()
  return useSingleMutation({
    mutationFn: () => api('DELETE /api/settings/insurance'),
    onSuccess: useRefreshPolicy(),
    onError: (error) => showAlert({ type: 'error', text: messageOf(error) }),
  })
}
