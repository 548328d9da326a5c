import { useMutation } from '@tanstack/react-query'
import { useApi, useSetProfile, useShowAlert } from '@/hooks/app-context'

export function useEmailVerification() {
  const api = useApi()
  const setProfile = useSetProfile()
  const showAlert = useShowAlert()

  const send = useMutation({ mutationFn: () => api('POST /api/verify/email/send') })
  const verify = useMutation({
    mutationFn: (code: string) => api('POST /api/verify/email', { body: { code } }),
    onSuccess({ profile }) {
      setProfile(profile)
      showAlert({ text: 'Email verified!' })
    },
  })
  return { send, verify }
}
