import { useApi, useSetProfile, useShowAlert } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import { ApiError, messageOf } from '@/lib/api/api-error'
import type { ProfileChanges } from '@/lib/api/contracts/profile-settings'

function reasonsOf(error: Error) {
  const reasons = error instanceof ApiError ? Object.values(error.errors).flat() : []
  return reasons.join('\n') || messageOf(error)
}

export function useSaveProfile() {
  const api = useApi()
  const setProfile = useSetProfile()
  const showAlert = useShowAlert()
  return useSingleMutation({
    mutationFn: (body: ProfileChanges) => api('POST /api/settings/profile', { body }),
    onSuccess(profile) {
      setProfile(profile)
      showAlert({ title: 'Save was successful', text: 'Profile data has been changed' })
    },
    onError: (error) => showAlert({ type: 'error', title: 'Error', text: reasonsOf(error) }),
  })
}
