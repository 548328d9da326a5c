import { useApi } from '@/hooks/ui/app-context'
import { useCaptcha } from './use-captcha'
import { useEnter } from './use-enter'
import { useEntryRequest } from './use-entry-request'

interface Credentials {
  email: string
  password: string
  remember?: boolean
}

/** Logs in or registers with a password. */
export function useGetIn(way: 'login' | 'register') {
  const api = useApi()
  const { enter } = useEnter()
  const { captchaRef, withCaptcha } = useCaptcha(way)

  const { submit, answer, isPending, error } = useEntryRequest(async (credentials: Credentials) => {
    const login = await api(`POST /api/${way}`, { body: await withCaptcha(credentials) })
    enter(login, credentials.remember)
    return login
  })
  // The form stays busy while the next page loads.
  return { submit, captchaRef, error, isPending: isPending || answer !== undefined }
}
