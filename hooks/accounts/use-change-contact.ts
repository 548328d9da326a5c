import { useApi } from '@/hooks/ui/app-context'
import { useSendCode } from './use-send-code'

export interface ContactChange {
  to: string
  password: string
}

export function useChangeContact(channel: 'email' | 'phone') {
  const api = useApi()
  return useSendCode(({ to, password }: ContactChange) =>
    channel === 'email'
      ? api('POST /api/settings/email', { body: { email: to, password } })
      : api('POST /api/settings/phone', { body: { phone: to, password } }),
  )
}
