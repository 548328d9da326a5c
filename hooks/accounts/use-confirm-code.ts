import { useApi, useSetProfile, useShowAlert } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'

const SUCCESSES = {
  'POST /api/verify/email': 'Email verified!',
  'POST /api/verify/phone': 'Phone verified!',
  'POST /api/verify/student': 'Student status verified!',
  'POST /api/settings/email/confirm': 'Email verified!',
  'POST /api/settings/phone/confirm': 'Phone verified!',
} as const

export type CodeCall = keyof typeof SUCCESSES

export function useConfirmCode(call: CodeCall, onConfirmed?: () => void) {
  const api = useApi()
  const setProfile = useSetProfile()
  const showAlert = useShowAlert()
  return useSingleMutation({
    mutationFn: (code: string) => api(call, { body: { code } }),
    onSuccess({ profile }) {
      setProfile(profile)
      showAlert({ text: SUCCESSES[call] })
      onConfirmed?.()
    },
  })
}
