import { useApi, useSetProfile, useShowAlert } from '@/hooks/app-context'
import { useSingleMutation } from '@/hooks/shell/use-single-mutation'

export function useEmailVerification() {
  const api = useApi()
  const setProfile = useSetProfile()
  const showAlert = useShowAlert()

  const send = useSingleMutation({ mutationFn: () => api('POST /api/verify/email/send') })
  const verify = useSingleMutation({
    mutationFn: (code: string) => api('POST /api/verify/email', { body: { code } }),
    onSuccess({ profile }) {
      setProfile(profile)
      showAlert({ text: 'Email verified!' })
    },
  })
  return { send, verify }
}
