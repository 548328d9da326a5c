import { useRouter } from 'next/navigation'
import { useApi, useProfile, useSetProfile, useShowAlert } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'

export function useAvatar() {
  const api = useApi()
  const profile = useProfile()
  const setProfile = useSetProfile()
  const showAlert = useShowAlert()
  const router = useRouter()

  function show(avatar: string | null) {
    if (profile) setProfile({ ...profile, avatar })
    router.refresh()
  }
  const reportFailure = () =>
    showAlert({ type: 'error', title: 'Error', text: 'We were unable to save your photo... 👉👈' })

  const save = useSingleMutation({
    mutationFn: async (crop: () => Promise<File>) =>
      api('POST /api/settings/update-avatar', { files: { avatar: await crop() } }),
    onSuccess: ({ avatar }) => show(avatar),
    onError: reportFailure,
  })
  const remove = useSingleMutation({
    mutationFn: () => api('DELETE /api/settings/avatar'),
    onSuccess: () => show(null),
    onError: reportFailure,
  })
  return { save, remove }
}
