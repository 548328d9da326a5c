import { useApi, useSetProfile, useShowAlert } from '@/hooks/app-context'
import { useSendCode } from './use-send-code'

export interface ContactChange {
  to: string
  password: string
}

/** `onChanged` is for a phone number on a site without SMS, which is saved without a code. */
export function useChangeContact(channel: 'email' | 'phone', onChanged: () => void) {
  const api = useApi()
  const setProfile = useSetProfile()
  const showAlert = useShowAlert()

  return useSendCode(async ({ to, password }: ContactChange) => {
    if (channel === 'email') return api('POST /api/settings/email', { body: { email: to, password } })
    const answer = await api('POST /api/settings/phone', { body: { phone: to, password } })
    if (answer.is_code_sent) return
    setProfile(answer.profile)
    showAlert({ text: 'Account data has been changed' })
    onChanged()
  })
}
